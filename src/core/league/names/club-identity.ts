import { foldText } from '../../names';
import type { Club, ClubId, League } from '../league';

/** Finds clubs by any spelling they are known by. A current name wins over another club's former one. */
export function clubFinder(league: League): (name: string) => ClubId | undefined {
  const ids = new Map<string, ClubId>();
  for (const { id, aliases } of league.clubs) for (const alias of aliases) ids.set(clubKey(alias), id);
  for (const { id, name } of league.clubs) ids.set(clubKey(name), id);
  return (name) => ids.get(clubKey(name));
}

/** What a club is known by on every device, whatever its number and name there. */
export function clubIdentity({ firstName, name }: Pick<Club, 'firstName' | 'name'>): string {
  return clubKey(firstName ?? name);
}

/** Two spellings with the same key are one club: case, accents, spaces, dots and the style of dashes and quotes aside. */
export function clubKey(name: string): string {
  const folded = foldText(name.replaceAll('°', 'º'));
  return folded.replace(/[\s.'’´`"“”«»\p{Pd}]/gu, '') || folded;
}
