import { foldText } from '../../names';
import type { Club } from '../league';

/** What a club is known by on every device, whatever its number and name there. */
export function clubIdentity({ firstName, name }: Pick<Club, 'firstName' | 'name'>): string {
  return clubKey(firstName ?? name);
}

/** Two spellings with the same key are one club: case, accents, spaces, dots and the style of dashes and quotes aside. */
export function clubKey(name: string): string {
  const folded = foldText(name.replaceAll('°', 'º'));
  return folded.replace(/[\s.'’´`"“”«»\p{Pd}]/gu, '') || folded;
}
