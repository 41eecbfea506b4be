import { computed, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Association } from '../../core/association/association';
import { currentTeams } from '../../core/association/current-teams';
import { localDay } from '../../core/days';
import { haveOtherResults } from '../../core/league/entry/due';
import { lateResult } from '../../core/league/entry/late-result';
import type { ClubId, League, Match } from '../../core/league/league';
import type { Table, TableView } from '../../core/league/table';
import { memoized } from '../../core/memoized';
import type { KeptLeague } from '../../formats/stored/league';
import { type App, onePerApp } from '../app';
import { associationOf } from './association';
import { type BinaryFile, createDiskFile, type DiskFile } from './disk-file';
import { createEditor, type Editor } from './editor';
import { createDraft, type Draft } from './entry/draft';
import { isKeptHere, LEAGUE_KEY_PREFIX, leaguesOf } from './leagues';
import { createOpenLeague } from './read-only';
import { lastKnown, openSeen } from './seen';

/** A league on screen. Its properties read signals, so a component that uses one is drawn again when it changes. */
export interface OpenLeague {
  /** Its key in storage, or what stands for one. */
  readonly key: string;
  /** What follows `#/view/` in its address, if it is read from a link on screen. */
  readonly link: string | null;
  readonly access: 'own' | 'copy' | 'link' | 'published';
  readonly league: League;
  /** The device's own for an own league, else the one that came with it. The sample has none. */
  readonly association: Association | null;
  /** The association's teams of this season, from the same place as this league. The sample and past seasons are not among them. */
  readonly teams: readonly OpenLeague[];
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
  /** Whether results were entered since this tab opened it, by whatever way, and not undone. */
  readonly hasNewResults: boolean;
  /** Among those, one of ours that was played after its round, and is not known to be our latest. */
  readonly lateResult: Match | null;
  forgetNewResults(): void;
}

/** The current teams among the device's own leagues, or among the copies kept on this site. */
export function keptTeams(app: App, role: 'own' | 'copy'): OpenLeague[] {
  const kept = leaguesOf(app).kept.value.filter(
    (one) => one.role === role && (role === 'own' || isKeptHere(app, one)),
  );
  const teams = currentTeams(
    kept.map(({ league }) => league),
    localDay(app.now()),
  );
  return teams.flatMap((team) =>
    kept.filter(({ league }) => league === team).map(({ key }) => openLeague(app, key)),
  );
}

/** `first` is the league as this tab found it. */
function createOwn(
  app: App,
  key: string,
  kept: () => KeptLeague,
  league: ReadonlySignal<League>,
  first: League,
): OwnLeague {
  const draft = createDraft(app, key);
  const opened = signal(first);
  const hasNewResults = computed(() => haveOtherResults(opened.value, league.value));
  return {
    ...createEditor(leaguesOf(app).document(key), app, key, draft.follow),
    key,
    draft,
    files: {
      table: createDiskFile(app.documents, key, 'table'),
      league: createDiskFile(app.documents, key, 'league'),
    },
    get league() {
      return league.value;
    },
    get hasNewResults() {
      return hasNewResults.value;
    },
    get lateResult() {
      return lateResult(opened.value, league.value);
    },
    forgetNewResults() {
      opened.value = league.peek();
    },
    get isOnlyHere() {
      const { changedAt, sample, matches } = league.value;
      return kept().savedAt < changedAt && !sample && matches.length > 0;
    },
  };
}

function openKept(app: App, key: string): OpenLeague {
  const kept = lastKnown(leaguesOf(app).document(key).data);
  const league = computed(() => kept().league);
  const first = league.peek();
  const role = computed(() => kept().role);
  // A list of teams has no use for the draft, the undoing and the files of each.
  let own: OwnLeague | undefined;
  const access: Pick<OpenLeague, 'access' | 'own'> = {
    get access() {
      return role.value;
    },
    get own() {
      if (role.value !== 'own') return null;
      own ??= untracked(() => createOwn(app, key, kept, league, first));
      return own;
    },
  };
  return createOpenLeague(
    { key, link: null },
    () => league.value,
    () => access,
    {
      association: () =>
        role.value === 'own' ? associationOf(app).current.value : (kept().association ?? null),
      teams: () => keptTeams(app, role.value),
    },
  );
}

const keptLeagues = onePerApp((app) => memoized((key) => openKept(app, key)));

/** A league that the device holds. It is the same model each time, since that holds the steps to undo. */
export function openLeague(app: App, key: string): OpenLeague {
  return key.startsWith(LEAGUE_KEY_PREFIX) ? keptLeagues(app)(key) : openSeen(app, key);
}
