import type { League } from '../../core/league/league';
import { parseOrNull } from '../schema';
import { type LeagueV1, leagueV1 } from './v1';
import { type LeagueV2, leagueV2 } from './v2';

/** The version that is written. Stored documents, files, links and logs all count by it. */
export const LEAGUE_VERSION = 2;

/** Version 1 counted each club's matches that were taken out of the opening totals, but did not say which they were. */
function toV2(league: LeagueV1): LeagueV2 {
  const { opening } = league;
  if (!opening) return league;
  const left = new Map(opening.rows.map(({ club, restored }) => [club, restored]));
  const matches = league.matches.map((match): LeagueV2['matches'][number] => {
    const isResult = match.status !== 'scheduled' && match.status !== 'postponed';
    const clubs = [match.home, match.away];
    if (!isResult || match.round > opening.round || clubs.some((club) => (left.get(club) ?? 0) <= 0))
      return match;
    for (const club of clubs) left.set(club, (left.get(club) ?? 0) - 1);
    return { ...match, inOpening: true };
  });
  return { ...league, matches };
}

/** The one way from data of any version to the core's model. Null if it is not a league of that version. */
export function upgradeLeague(data: unknown, version: number): League | null {
  if (version === 2) return parseOrNull(leagueV2, data);
  const first = version === 1 ? parseOrNull(leagueV1, data) : null;
  return first && toV2(first);
}
