// The leagues that a member opens, without the code that edits one.
import { computed } from '@preact/signals';
import { byTeam } from '../../core/association/team-order';
import type { League } from '../../core/league/league';
import { currentMoves, currentTable } from '../../core/league/movement';
import { computeTable } from '../../core/league/table';
import type { OpenLeague } from './open-league';

type Identity = Pick<OpenLeague, 'key' | 'link'>;
type Access = Pick<OpenLeague, 'access' | 'own'>;
type Company = { readonly [Name in 'association' | 'teams']: () => OpenLeague[Name] };

export function createOpenLeague(
  identity: Identity,
  league: () => League,
  access: () => Access,
  company: Company,
): OpenLeague {
  const association = computed(() => (league().sample ? null : company.association()));
  const teams = computed(company.teams);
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
    get association() {
      return association.value;
    },
    get teams() {
      return teams.value;
    },
    get table() {
      return currentTable(league());
    },
    get moves() {
      return currentMoves(league());
    },
    tableFor: (view) =>
      view.afterRound === undefined && (view.venue ?? 'all') === 'all'
        ? currentTable(league())
        : computeTable(league(), view),
  };
}

/** Whoever sent them chose them, so every one is a team. */
export function inOrder(teams: readonly OpenLeague[]): OpenLeague[] {
  return teams.toSorted((a, b) => byTeam(a.league, b.league));
}
