import { type ReadonlySignal, signal } from '@preact/signals';
import type { League } from '../../core/league/league';
import { type App, onePerApp } from '../app';
import type { StoredDocument } from '../storage/documents';
import { leaguesOf, loadLeagueDocuments } from './leagues';

export const PUBLISHED_FILE = 'publicada.liga';

/** What stands for the published league where the key of a kept one would. */
export const PUBLISHED_KEY = 'published';

/** What came of last asking the site. After `offline` or `unreadable`, the league is the last one seen. */
export type SiteCheck = 'pending' | 'current' | 'offline' | 'unreadable';

/** The league that the site publishes beside index.html. It is kept apart from the device's own leagues. */
export interface Published {
  readonly loaded: Promise<void>;
  /** The newest seen, which is what an offline member gets. */
  readonly league: ReadonlySignal<League | null>;
  readonly check: ReadonlySignal<SiteCheck>;
  refresh(): Promise<void>;
  /** The site's version of this league, if this is the one that it publishes. */
  versionOf(league: League): League | null;
}

function createPublished({ documents, site }: App): Published {
  // Two associations can share a host, and so a database.
  const key = `published:${new URL(site.address).pathname}`;
  const open = async (): Promise<StoredDocument<League>> =>
    documents.open(key, (await loadLeagueDocuments()).publishedKind);
  const league = signal<League | null>(null);
  const check = signal<SiteCheck>('pending');
  let requests = 0;
  const loaded = documents.keys().then(async (stored) => {
    if (!stored.includes(key)) return;
    const document = await open();
    await document.loaded;
    league.value = document.data.peek();
  });

  async function ask(): Promise<League | null | 'offline' | 'unreadable'> {
    const bytes = await site.fetch(PUBLISHED_FILE);
    if (typeof bytes === 'string') return bytes === 'missing' ? null : 'offline';
    // A Wi-Fi portal's page or a half-uploaded file leaves the last one seen in place.
    const parsed = (await import('../../formats/league/file').catch(() => null))?.parseLeagueFile(bytes);
    return parsed?.ok ? parsed.value : 'unreadable';
  }

  /** Stored before it is shown, so that a member who has seen it has it offline too. */
  async function keep(answer: League | null): Promise<void> {
    const seen = league.peek();
    if (JSON.stringify(answer) === JSON.stringify(seen)) return;
    await (answer ? (await open()).change(() => answer, { quiet: true }) : documents.remove(key));
    league.value = answer;
  }

  async function refresh(): Promise<void> {
    const request = ++requests;
    const [answer] = await Promise.all([ask(), loaded]);
    // A slow answer must not undo a later one.
    if (request !== requests) return;
    if (typeof answer !== 'string') await keep(answer);
    if (request === requests) check.value = typeof answer === 'string' ? answer : 'current';
  }

  const versionOf = ({ id }: League): League | null => (league.value?.id === id ? league.value : null);
  return { loaded, league, check, refresh, versionOf };
}

export const publishedOf = onePerApp(createPublished);

/** The key of the league to show: the one last chosen; else the last changed; else the one that the site publishes. */
export function chosenKey(app: App): string | null {
  const chosen = app.settings.current.value.league;
  const all = leaguesOf(app).kept.value;
  const kept = all.find(({ key }) => key === chosen) ?? all[0];
  return publishedOf(app).league.value && (chosen === PUBLISHED_KEY || !kept)
    ? PUBLISHED_KEY
    : (kept?.key ?? null);
}
