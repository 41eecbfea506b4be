/** Letters and digits only: chat apps take `_`, `-`, `*` and `~` for formatting, or for the end of a link. */
export const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

export const BASE = DIGITS.length;
// Eight digits stay below 2^53, so every browser does this arithmetic alike.
const WINDOW_DIGITS = 8;
export const WINDOW = 218_340_105_584_896;
export const TOP_DIGIT = WINDOW / BASE;

/** Carries one yes or no, at a cost that falls as its chance rises. A reader is given no answer, and returns it. */
export type Channel = (chanceOfYes: number, answer: boolean | undefined) => boolean;

export function shareOfYes(range: number, chance: number): number {
  return 1 + Math.floor((range - 2) * chance);
}

/** Throws a RangeError when asked for more than the digits hold. */
export function rangeReader(digits: string): Channel {
  let position = 0;
  // Fields are changed in place, where a variable would take a new number for each answer.
  const left = { offset: 0, range: 1 };
  return (chance) => {
    let { offset, range } = left;
    while (range < TOP_DIGIT || position < WINDOW_DIGITS) {
      if (position >= digits.length + WINDOW_DIGITS) throw new RangeError('Past the last digit');
      offset = offset * BASE + DIGITS.indexOf(digits[position++] ?? '0');
      range *= BASE;
    }
    const yes = shareOfYes(range, chance);
    const answer = offset < yes;
    left.offset = answer ? offset : offset - yes;
    left.range = answer ? yes : range - yes;
    return answer;
  };
}
