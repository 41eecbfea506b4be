import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { KeptLeague } from '../../formats/stored/league';
import { type App, onePerApp } from '../app';
import type { StoredDocument } from '../storage/documents';

export const LEAGUE_KEY_PREFIX = 'league:';

/** Two associations can share a host, and so a database. */
export const folderOf = onePerApp(({ site }): string => new URL(site.address).pathname);

export function isKeptHere(app: App, { folder }: KeptLeague): boolean {
  return folder === undefined || folder === folderOf(app);
}

export interface KeyedLeague extends KeptLeague {
  /** Its key in storage. An original and a copy of it share the league's id, but not this. */
  readonly key: string;
}

/** The leagues kept on this device. */
export interface Leagues {
  readonly loaded: Promise<void>;
  /** The last changed first. */
  readonly kept: ReadonlySignal<readonly KeyedLeague[]>;
  readonly deleted: ReadonlySignal<readonly KeyedLeague[]>;
  document(key: string): StoredDocument<KeptLeague>;
  /** The key last selected since the page loaded. */
  readonly picked: ReadonlySignal<string | null>;
  select(key: string): void;
  /** Settles once the league under this key has been read, which it is whenever one is stored. */
  follow(key: string): Promise<void>;
}

function createLeagues(app: App): Leagues {
  const documents = signal<ReadonlyMap<string, StoredDocument<KeptLeague>>>(new Map());
  const document: Leagues['document'] = (key) => {
    const found = documents.peek().get(key);
    if (!found) throw new Error('No league is kept under that key.');
    return found;
  };
  const picked = signal<string | null>(null);
  const select = (key: string): void =>
    batch(() => {
      picked.value = key;
      app.settings.set({ league: key });
    });

  async function follow(key: string): Promise<void> {
    if (!key.startsWith(LEAGUE_KEY_PREFIX) || documents.peek().has(key)) return;
    // A first visit has no league to validate, so it does without the schema.
    const kind = await import('../../formats/stored/league').then((code) => code.keptLeagueKind);
    const opened = app.documents.open(key, kind);
    await opened.loaded;
    documents.value = new Map(documents.peek()).set(key, opened);
  }
  app.documents.onChange(follow);

  const all = computed(() =>
    [...documents.value]
      .flatMap(([key, { data }]) => (data.value ? [{ ...data.value, key }] : []))
      .sort((a, b) => b.league.changedAt - a.league.changedAt),
  );

  return {
    loaded: app.documents.keys().then(async (stored) => void (await Promise.all(stored.map(follow)))),
    kept: computed(() => all.value.filter(({ deleted }) => !deleted)),
    deleted: computed(() => all.value.filter(({ deleted }) => deleted)),
    document,
    picked,
    select,
    follow,
  };
}

export const leaguesOf = onePerApp(createLeagues);
