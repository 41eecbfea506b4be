import type { ClubId, League } from '../../core/league/league';

/** The clubs in alphabetical order, as a list to choose from. */
export function clubOptions(league: League): [id: ClubId, name: string][] {
  return league.clubs.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id, name }) => [id, name]);
}
