import type { CounterRole } from '../../../core/league/table-layout';
import { atEitherEnd, median, type Series } from '../../table-laws/series';
import { type Frame, getNumber, trailerStart } from '../fields';
import type { Counter } from '../reading';
import { LEAST_YEAR } from './candidates';
import { wholeWidth } from './widths';
import { isWordLike, textAt } from './words';

/** Counters lie at either end of a long header or trailer, not among the fixtures that may fill it. */
const NUMBERS_AT_EACH_END = 6;
const SEARCHED_BYTES = 600;

function textBytes(region: Uint8Array, at: number): number {
  const pascal = textAt(region, at, 'pascal');
  const text = pascal && pascal.length === region[at] ? pascal : textAt(region, at, 'characters');
  return text && text.length > 2 && isWordLike(text) ? text.length + Number(text === pascal) : 0;
}

/** `zeroWidth` also lists the zeros of a short region, as numbers of that width. */
function numbersIn(region: Uint8Array, start: number, zeroWidth: number | null): Counter[] {
  const numbers: Counter[] = [];
  const listsZeros = zeroWidth !== null && region.length <= 16;
  for (let at = 0; at < region.length; ) {
    if (at > SEARCHED_BYTES) at = Math.max(at, region.length - SEARCHED_BYTES);
    const text = textBytes(region, at);
    if (text > 0 || (region[at] === 0 && !listsZeros)) {
      at += Math.max(text, 1);
      continue;
    }
    // A year takes two bytes, and its second would pass for round 7.
    let size = (region[at] ?? 0) >= 0x80 && region[at + 1] === 7 ? 2 : 1;
    while (size < (listsZeros ? zeroWidth : 4) && region[at + size] === 0) size++;
    const place = { offset: at, size: wholeWidth(size), signed: false };
    numbers.push({ ...place, role: null, offset: start + at, value: getNumber(region, place) });
    at += place.size;
  }
  return atEitherEnd(numbers, NUMBERS_AT_EACH_END);
}

/** The numbers before and after the slots. */
export function numbersAround(bytes: Uint8Array, frame: Frame, zeroWidth: number | null): Counter[] {
  const end = trailerStart(frame);
  return [
    ...numbersIn(bytes.subarray(0, frame.headerBytes), 0, zeroWidth),
    ...numbersIn(bytes.subarray(end), end, zeroWidth),
  ];
}

/** With an odd number of clubs one rests in each round, so the round runs ahead of the matches played. */
export function couldBeRound(value: number, played: Series | undefined): boolean {
  if (!played) return false;
  const most = Math.max(...played);
  const byes = played.length % 2 === 1 ? Math.ceil(most / (played.length - 1)) : 0;
  return value >= median(played) && value <= most + byes;
}

export function nameCounters(
  numbers: readonly Counter[],
  clubs: number,
  played: Series | undefined,
): { counters: Counter[]; sure: boolean } {
  const counts = numbers.filter(({ value }) => value === clubs);
  const rounds = numbers.filter(({ value }) => couldBeRound(value, played));
  const count = counts.at(-1);
  const round = rounds.find((number) => number !== count);
  const roleOf = (number: Counter): CounterRole | null =>
    number === count ? 'count' : number === round ? 'round' : null;
  const counters = numbers.map((number) => ({ ...number, role: roleOf(number) }));
  const isUnexplained = ({ role, value }: Counter): boolean => !role && value > 0 && value < LEAST_YEAR;
  const isEither = (value: number): boolean => value === 0 || value === clubs;
  const mayBeRound = played ? rounds.some(({ value }) => isEither(value)) : counts.length > 0;
  return { counters, sure: !mayBeRound && !counters.some(isUnexplained) };
}
