import type { League } from '../../core/league/league';
import { parseOrNull } from '../schema';
import { leagueV1 } from './v1';

/** The version that is written. Stored documents, files, links and logs all count by it. */
export const LEAGUE_VERSION = 1;

/** The one way from data of any version to the core's model. Null if it is not a league of that version. */
export function upgradeLeague(data: unknown, version: number): League | null {
  return version === 1 ? parseOrNull(leagueV1, data) : null;
}
