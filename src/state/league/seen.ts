import { computed, type ReadonlySignal } from '@preact/signals';
import { memoized } from '../../core/memoized';
import { type App, onePerApp } from '../app';
import { lastLinkKey, lastLinkOf } from './last-link';
import type { OpenLeague } from './open-league';
import { publishedKey, publishedOf } from './published';
import { createOpenLeague, inOrder } from './read-only';

/** A league can be erased or unpublished while a sheet still shows it. */
export function lastKnown<Value>(source: ReadonlySignal<Value | null>): () => Value {
  let last = source.peek();
  return () => {
    last = source.value ?? last;
    if (!last) throw new Error('There is no such league.');
    return last;
  };
}

function createSeen(app: App, key: string): OpenLeague {
  const [access, source, keyOf] = key.startsWith('link:')
    ? (['link', lastLinkOf(app).data, lastLinkKey] as const)
    : (['published', publishedOf(app).teams, publishedKey] as const);
  const league = computed(() => source.value?.leagues.find((one) => keyOf(one) === key) ?? null);
  return createOpenLeague({ key, link: null }, lastKnown(league), () => ({ access, own: null }), {
    association: () => source.value?.association ?? null,
    teams: () => inOrder(source.value?.leagues.map((one) => openSeen(app, keyOf(one))) ?? []),
  });
}

const seenLeagues = onePerApp((app) => memoized((key) => createSeen(app, key)));

/** One of the teams that the site publishes, or that the last link carried. */
export function openSeen(app: App, key: string): OpenLeague {
  return seenLeagues(app)(key);
}
