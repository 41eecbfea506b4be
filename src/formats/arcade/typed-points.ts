import { fail, ok, type Result } from '../../core/result';
import { HALL_LIMITS } from '../../core/scores/hall';

export type PointsProblem = 'no-points' | 'not-whole' | 'score-too-large';

const WHOLE_NUMBER = /^([+\-−–]?) ?(\d+|[1-9]\d{0,2}([., '’])\d{3}(?:\3\d{3})*)$/;

/** Points are whole, so "1.000", "1,000" and "1 000" are all a thousand, and "1,5" is refused. */
export function parsePoints(typed: string): Result<number, PointsProblem> {
  const tidy = typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (tidy === '') return fail('no-points');
  const [, sign, digits] = WHOLE_NUMBER.exec(tidy) ?? [];
  if (digits === undefined) return fail('not-whole');
  const size = Number(digits.replace(/\D/g, ''));
  if (size > HALL_LIMITS.score) return fail('score-too-large');
  return ok(sign && sign !== '+' ? 0 - size : size);
}
