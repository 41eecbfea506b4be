import { foldText } from '../names';

/** Two spellings with the same key are one club: case, accents, spaces, dots and the style of dashes and quotes aside. */
export function clubKey(name: string): string {
  const folded = foldText(name.replaceAll('°', 'º'));
  return folded.replace(/[\s.'’´`"“”«»\p{Pd}]/gu, '') || folded;
}
