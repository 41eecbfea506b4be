import { type Signal, signal } from '@preact/signals';
import type { Teams } from '../../../core/association/association';
import type { League } from '../../../core/league/league';
import { ageOf } from '../../../core/league/reconcile/age';
import { sameLeagueAmong } from '../../../core/league/reconcile/choose-league';
import type { LeagueImport } from '../../../core/league/reconcile/source';
import { checked, keptLeagueKind } from '../../../formats/stored/league';
import type { App } from '../../app';
import { documentEdit, type StagedChange, storeStaged } from '../../storage/change-all';
import { markSaved, newId, newlyKept } from '../keeping';
import { type KeyedLeague, LEAGUE_KEY_PREFIX, leaguesOf } from '../leagues';
import { openLeague } from '../open-league';
import { type AssociationImport, createAssociationImport } from './association-import';
import { createImportSession, type Imported, type ImportSession } from './import-session';
import type { Obstacle } from './review';

export interface TeamImport {
  readonly league: League;
  readonly session: ImportSession;
  readonly isTicked: Signal<boolean>;
  /** The device has this very league, so there is no doubt where it goes. */
  readonly isHeld: boolean;
  /** What importing it would come to. */
  effect(): 'adds' | 'merges' | 'nothing';
}

export interface TeamsImported {
  readonly teams: readonly NonNullable<Imported>[];
  readonly changedAssociation: boolean;
  /** Takes all of it back, or nothing if one of the teams has been changed since. */
  undo(): Promise<boolean>;
}

/** Several teams on their way in, each into its own league or a new one. */
export interface TeamsImport {
  readonly teams: readonly TeamImport[];
  readonly association: AssociationImport;
  /** The leagues that a team could go into: none of those that are some team's very own. */
  targetsFor(team: TeamImport): KeyedLeague[];
  /** What must be dealt with before any team is stored. */
  obstacle(): { readonly league: League; readonly code: Obstacle | 'same-target' } | null;
  /** Stores every ticked team and detail or, giving null, none. */
  submit(): Promise<TeamsImported | null>;
}

function teamImport(app: App, source: LeagueImport): TeamImport {
  // With no file as its origin, a team is never written back over the file that holds them all.
  const session = createImportSession(app, signal(source), {}, source.league.name);
  const effect: TeamImport['effect'] = () => {
    const { isNew, differences } = session.review.reconciled.value;
    return isNew ? 'adds' : differences.length > 0 ? 'merges' : 'nothing';
  };
  const isHeld = sameLeagueAmong(source, session.targets.peek()) !== undefined;
  return { league: source.league, session, isHeld, isTicked: signal(true), effect };
}

/** Undone, the league is among the deleted ones, from which it can be brought back. */
function stageAdding(app: App, key: string, league: League): StagedChange {
  const kept = checked(newlyKept(app, league, 'own'));
  const deleting = documentEdit(app, key, keptLeagueKind, (stored) => {
    if (stored?.league.changedAt !== kept.league.changedAt) throw new Error('The league has changed since.');
    return { ...stored, deleted: true };
  });
  return {
    edit: documentEdit(app, key, keptLeagueKind, () => kept),
    noteStored: () => ({ edit: deleting, noteStored: () => undefined }),
  };
}

interface StagedTeam {
  readonly key: string;
  readonly given: League;
  /** The league that it goes into, as it was. */
  readonly before?: League;
  readonly part: StagedChange;
}

function stageTeam(app: App, { league: given, session: { review, target } }: TeamImport): StagedTeam {
  const own = target.value && openLeague(app, target.value.key).own;
  const { league, isNew } = review.reconciled.value;
  if (isNew || !own) {
    const key = LEAGUE_KEY_PREFIX + newId(app);
    return { key, given, part: stageAdding(app, key, league) };
  }

  return { key: own.key, given, before: own.league, part: own.stage(review.applyOrThrow) };
}

export function createTeamsImport(app: App, kind: LeagueImport['kind'], given: Teams): TeamsImport {
  const teams = given.leagues
    .filter((league, index, all) => all.findIndex(({ id }) => id === league.id) === index)
    .map((league) => teamImport(app, { kind, league }));
  const keyOf = ({ session }: TeamImport): string | undefined => session.target.value?.key;
  // Age groups have the same clubs, so a likeness never takes the league that another team goes into.
  for (const team of teams.filter((one) => keyOf(one) && !one.isHeld).reverse())
    if (teams.some((other) => other !== team && keyOf(other) === keyOf(team)))
      team.session.chooseTarget(null);

  const association = createAssociationImport(app, given.association);
  const waiting = (): TeamImport[] => teams.filter((team) => team.isTicked.value);

  const obstacle: TeamsImport['obstacle'] = () => {
    for (const [index, team] of waiting().entries()) {
      const isTaken = keyOf(team) && waiting().findIndex((other) => keyOf(other) === keyOf(team)) < index;
      const code = isTaken ? 'same-target' : team.session.review.obstacle();
      if (code) return { league: team.league, code };
    }
    return null;
  };
  const noteImported = async ({ key, given, before }: StagedTeam): Promise<NonNullable<Imported>> => {
    const { league } = openLeague(app, key);
    if (kind === 'league-file' && ageOf(league, given).age === 'same') await markSaved(app, key, league);
    return { key, change: !before ? 'added' : before.changedAt === league.changedAt ? 'none' : 'changed' };
  };
  const submit: TeamsImport['submit'] = async () => {
    if (obstacle()) return null;
    const staged = waiting().map((team) => stageTeam(app, team));
    const details = association.edits().map((edit) => ({ edit, noteStored: () => undefined }));
    const undoing = await storeStaged(app, [...staged.map(({ part }) => part), ...details]);
    if (!undoing) return null;
    app.storage.persist();
    return {
      teams: await Promise.all(staged.map(noteImported)),
      changedAssociation: details.length > 0,
      async undo() {
        if (!(await storeStaged(app, undoing))) return false;
        await association.undo();
        return true;
      },
    };
  };
  // The leagues that this import adds must not turn up among them while it is being stored.
  const offered = new Set(
    leaguesOf(app)
      .kept.peek()
      .map(({ key }) => key),
  );
  const targetsFor: TeamsImport['targetsFor'] = ({ isHeld, session }) =>
    session.targets.value.filter(
      ({ key }) =>
        !isHeld && offered.has(key) && !teams.some((other) => other.isHeld && keyOf(other) === key),
    );
  return { teams, association, targetsFor, obstacle, submit };
}
