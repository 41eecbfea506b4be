import { computed, type ReadonlySignal } from '@preact/signals';
import type { ClubId, League } from '../../core/league/league';
import { movement } from '../../core/league/movement';
import { reachedRound } from '../../core/league/rounds';
import { computeTable, type Table, type TableView } from '../../core/league/table';
import { type App, onePerApp } from '../app';
import { type BinaryFile, createDiskFile, type DiskFile } from './disk-file';
import { createDraft, type Draft } from './draft';
import { createEditor, type Editor } from './editor';
import { leaguesOf } from './leagues';
import { PUBLISHED_KEY, publishedOf } from './published';

/** A league on screen. Its properties read signals, so a component that uses one is drawn again when it changes. */
export interface OpenLeague {
  /** Its key in storage, or what stands for one. */
  readonly key: string;
  /** The payload of the link that it was read from. */
  readonly link: string | null;
  readonly access: 'own' | 'copy' | 'link' | 'published';
  readonly league: League;
  readonly table: Table;
  /** Places gained since the round before. */
  readonly moves: ReadonlyMap<ClubId, number>;
  /** The table of an earlier round, or of home or away matches. */
  tableFor(view: TableView): Table;
  /** Null unless the league is one's own. */
  readonly own: OwnLeague | null;
}

/** What only the secretary has of a league. */
export interface OwnLeague extends Editor {
  readonly key: string;
  readonly league: League;
  readonly draft: Draft;
  /** The files on disk that it was opened from. */
  readonly files: Readonly<Record<BinaryFile, DiskFile>>;
  /** Whether it has matches, and changes that no file holds. */
  readonly isOnlyHere: boolean;
}

type Identity = Pick<OpenLeague, 'key' | 'link'>;
type Access = Pick<OpenLeague, 'access' | 'own'>;

function createOpenLeague(identity: Identity, league: () => League, access: () => Access): OpenLeague {
  const table = computed(() => computeTable(league()));
  const moves = computed(() => movement(league(), table.value, reachedRound(league())));
  return {
    ...identity,
    get access() {
      return access().access;
    },
    get own() {
      return access().own;
    },
    get league() {
      return league();
    },
    get table() {
      return table.value;
    },
    get moves() {
      return moves.value;
    },
    tableFor: (view) =>
      view.afterRound === undefined && (view.venue ?? 'all') === 'all'
        ? table.value
        : computeTable(league(), view),
  };
}

/** A league can be erased or unpublished while a sheet still shows it. */
function lastKnown<Value>(source: ReadonlySignal<Value | null>): () => Value {
  let last = source.peek();
  return () => {
    last = source.value ?? last;
    if (!last) throw new Error('There is no such league.');
    return last;
  };
}

function openKept(app: App, key: string): OpenLeague {
  const document = leaguesOf(app).document(key);
  const kept = lastKnown(document.data);
  const league = computed(() => kept().league);
  const draft = createDraft(app, key);
  const own: OwnLeague = {
    ...createEditor(document, app, key, draft.follow),
    key,
    draft,
    files: {
      table: createDiskFile(app.documents, key, 'table'),
      league: createDiskFile(app.documents, key, 'league'),
    },
    get league() {
      return league.value;
    },
    get isOnlyHere() {
      const { changedAt, sample, matches } = league.value;
      return kept().savedAt < changedAt && !sample && matches.length > 0;
    },
  };
  const role = computed(() => kept().role);
  const access = (): Access => ({ access: role.value, own: role.value === 'own' ? own : null });
  return createOpenLeague({ key, link: null }, () => league.value, access);
}

const openLeagues = onePerApp(() => new Map<string, OpenLeague>());

/** A kept league or the published one. It is the same model each time, since that holds the steps to undo. */
export function openLeague(app: App, key: string): OpenLeague {
  const open =
    openLeagues(app).get(key) ??
    (key === PUBLISHED_KEY
      ? createOpenLeague({ key, link: null }, lastKnown(publishedOf(app).league), () => ({
          access: 'published',
          own: null,
        }))
      : openKept(app, key));
  openLeagues(app).set(key, open);
  return open;
}

export function openLink(link: string, league: League): OpenLeague {
  return createOpenLeague(
    { key: link, link },
    () => league,
    () => ({ access: 'link', own: null }),
  );
}
