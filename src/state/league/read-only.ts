// The leagues that a member opens, without the code that edits one.
import { computed } from '@preact/signals';
import { byTeam } from '../../core/association/team-order';
import type { League } from '../../core/league/league';
import { movement } from '../../core/league/movement';
import { reachedRound } from '../../core/league/rounds';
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
    get association() {
      return association.value;
    },
    get teams() {
      return teams.value;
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

/** Whoever sent them chose them, so every one is a team. */
export function inOrder(teams: readonly OpenLeague[]): OpenLeague[] {
  return teams.toSorted((a, b) => byTeam(a.league, b.league));
}
