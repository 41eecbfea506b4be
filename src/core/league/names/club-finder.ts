import type { ClubId, League } from '../league';
import { clubKey } from './club-identity';

/** Finds clubs by any spelling they are known by. A current name wins over another club's former one. */
export function clubFinder(league: League): (name: string) => ClubId | undefined {
  const ids = new Map<string, ClubId>();
  for (const { id, aliases } of league.clubs) for (const alias of aliases) ids.set(clubKey(alias), id);
  for (const { id, name } of league.clubs) ids.set(clubKey(name), id);
  return (name) => ids.get(clubKey(name));
}
