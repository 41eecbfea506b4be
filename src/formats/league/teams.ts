import { MOST_TEAMS, type Teams } from '../../core/association/association';
import type { League } from '../../core/league/league';
import { associationSchema } from '../association';
import { parseOrNull } from '../schema';
import { leagueV2 } from './v2';

/** Null unless every league, and the association if there is one, is whole. */
export function teamsIn(data: unknown, parseLeague: (league: unknown) => League | null): Teams | null {
  const { leagues, association: given }: Record<string, unknown> = Object(data);
  if (!Array.isArray(leagues) || leagues.length > MOST_TEAMS) return null;
  const association = given ? parseOrNull(associationSchema, given) : null;
  const [first, ...others] = leagues.flatMap((league) => parseLeague(league) ?? []);
  const isWhole = first && others.length + 1 === leagues.length && (association || !given);
  return isWhole ? { association, leagues: [first, ...others] } : null;
}

export function parseCurrentTeams(data: unknown): Teams | null {
  return teamsIn(data, (league) => parseOrNull(leagueV2, league));
}
