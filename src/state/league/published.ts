import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Teams } from '../../core/association/association';
import type { League } from '../../core/league/league';
import type { SeenTeams } from '../../formats/stored/teams';
import { type App, onePerApp } from '../app';
import { folderOf } from './leagues';
import { followOnceStored, loadTeamsKind } from './once-stored';

export const PUBLISHED_FILE = 'publicada.liga';

const KEY_PREFIX = 'published:';
const HEADER_BYTES = 16;

/** What stands for a published league where the key of a kept one would. */
export function publishedKey({ id }: League): string {
  return KEY_PREFIX + id;
}

/** What came of last asking the site. After a failure, the teams are the last ones seen. */
export type SiteCheck = 'pending' | 'current' | SiteFailure;
type SiteFailure = 'offline' | 'server-error' | 'unreadable';

/** The teams that the site publishes beside index.html. They are kept apart from the device's own leagues. */
export interface Published {
  readonly loaded: Promise<void>;
  /** The newest seen, which is what an offline member gets. */
  readonly teams: ReadonlySignal<Teams | null>;
  readonly check: ReadonlySignal<SiteCheck>;
  /** The last visit found that the site publishes nothing, so this one need not wait for it. */
  readonly hadNothing: boolean;
  refresh(): Promise<void>;
  /** The site's version of this league, if this is one that it publishes. */
  versionOf(league: League): League | null;
}

function isPage(answer: Uint8Array | string): boolean {
  return typeof answer !== 'string' && /^\s*</.test(new TextDecoder().decode(answer.subarray(0, 200)));
}

/** Rejects if its code cannot be fetched. */
async function teamsInFile(bytes: Uint8Array): Promise<Teams | null> {
  const decoded = await import('../../formats/league/parse-file').then((code) => code.decodeFile(bytes));
  return decoded.ok ? import('./checked-teams').then((code) => code.checkedTeams(decoded.value)) : null;
}

function createPublished(app: App): Published {
  const { documents, site } = app;
  const key = KEY_PREFIX + folderOf(app);
  const { loaded, data, open } = followOnceStored(app, key, loadTeamsKind);
  // A member whose storage is full or blocked still gets the newest.
  const unstored = signal<SeenTeams | null>(null);
  const seen = computed(() => unstored.value ?? data.value);
  const teams = computed(
    () => seen.value && { association: seen.value.association, leagues: seen.value.leagues },
  );
  const check = signal<SiteCheck>('pending');
  const hadNothing = app.preferences.read(key) === false;
  let requests = 0;

  async function ask(): Promise<SeenTeams | null | SiteFailure> {
    const [answer] = await Promise.all([site.fetch(PUBLISHED_FILE), loaded]);
    if (answer === 'missing') return null;
    if (answer === 'unreachable') return 'offline';
    // For a file that they lack, some hosts refuse, and others send a page. Once one was seen, either is a fault.
    if (!teams.peek() && (answer === 'forbidden' || isPage(answer))) return null;
    if (typeof answer === 'string') return 'server-error';
    // Mostly it is the file of the last visit, and many teams take long to read.
    // Another build, whose code has another address, may have left out fields that it did not know.
    const header = [...answer.subarray(0, HEADER_BYTES), import.meta.url].join();
    if (header === seen.peek()?.header) return seen.peek();
    return teamsInFile(answer).then(
      (read) => (read ? { ...read, header } : 'unreadable'),
      () => 'offline',
    );
  }

  /** A first visit shows it at once. Later ones store it first, so that what was seen last is what opens offline. */
  async function keep(answer: Teams | null): Promise<void> {
    app.preferences.write(key, answer !== null);
    if (answer === seen.peek()) return;
    if (!seen.peek()) unstored.value = answer;
    if (!answer && data.peek()) await documents.remove(key);
    const document = answer && (await open().catch(() => null));
    unstored.value = (await document?.change(() => answer, { quiet: true })) ? null : answer;
  }

  async function refresh(): Promise<void> {
    const request = ++requests;
    const answer = await ask();
    // A slow answer must not undo a later one.
    if (request !== requests) return;
    if (typeof answer !== 'string') await keep(answer);
    if (request === requests) check.value = typeof answer === 'string' ? answer : 'current';
  }

  const versionOf = ({ id }: League): League | null =>
    teams.value?.leagues.find((league) => league.id === id) ?? null;
  return { loaded, teams, check, hadNothing, refresh, versionOf };
}

export const publishedOf = onePerApp(createPublished);
