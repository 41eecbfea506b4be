import { LIMITS } from '../core/league/limits';
import { clubKey } from '../core/league/names/club-identity';
import { tidyName } from '../core/names';
import { fail, ok, type Result } from '../core/result';
import { splitLines } from './text';

export type ClubListProblem =
  | { readonly code: 'too-few' | 'too-many' }
  | { readonly code: 'too-long' | 'repeated'; readonly name: string };

const BULLET = /^[-–•*·▪]\s*/;
// "1. Estrela" is numbered; "1.º de Maio" and "11 Esperanças" are names.
const NUMBERING = /^\d{1,3}\s*[.)\-–:]\s+/;

/** Clubs as people type or paste them: one a line, perhaps numbered or bulleted, or all on one line with commas. */
export function parseClubList(text: string): Result<string[], ClubListProblem> {
  const lines = splitLines(text).filter((line) => line.trim() !== '');
  const items = (lines.length === 1 ? text.split(/[,;\t]/) : lines)
    .map((item) => tidyName(item.replace(/^(\d{1,3})\t/, '$1. ')))
    .filter(Boolean);
  if (items.length > LIMITS.clubs) return fail({ code: 'too-many' });
  const isNumbered = items.filter((item) => NUMBERING.test(item)).length * 2 > items.length;

  const names = new Map<string, string>();
  for (const item of items) {
    if (item.length > LIMITS.nameLength) return fail({ code: 'too-long', name: `${item.slice(0, 30)}…` });
    const name = item.replace(isNumbered ? NUMBERING : BULLET, '').replace(/\s?[,;]$/, '');
    if (names.has(clubKey(name))) return fail({ code: 'repeated', name });
    if (name !== '') names.set(clubKey(name), name);
  }
  return names.size < 2 ? fail({ code: 'too-few' }) : ok([...names.values()]);
}
