import { atEitherEnd, type Series, sum } from '../../table-laws/series';
import { getNumber, textEnd } from '../fields';
import { isZeroColumn, overlaps, type Records, type Span } from './spans';
import type { Text } from './texts';

/** A byte of the record that is not always zero, read as the start of a number. */
export interface Candidate {
  readonly offset: number;
  /** The bytes that its values need; the field may be wider. */
  readonly size: number;
  readonly values: Series;
  /** Whether it lies where stale text may. */
  readonly stale: boolean;
}

type NumberColumn = Omit<Candidate, 'stale'>;

/** The search tries every four columns together, so it must be held to a few. */
const SEARCHED_AT_EACH_END = 12;
const LISTED_AT_EACH_END = 60;
/** How far into a text's room the figures may reach. */
const STALE_BYTES = 32;
export const LEAST_YEAR = 1800;
const STALE_CANDIDATES = 4;

/** Whether this byte only carries on the sign of these values. */
export function extendsSign(records: Records, at: number, values: Series): boolean {
  return records.every((record, club) => record[at] === ((values[club] ?? 0) < 0 ? 0xff : 0));
}

function readingsAt(records: Records, offset: number): NumberColumn[] {
  const read = (size: number, signed: boolean): NumberColumn => ({
    offset,
    size,
    values: records.map((record) => getNumber(record, { offset, size, signed })),
  });
  const [byte, word] = [read(1, false), read(2, true)];
  const large = byte.values.filter((value) => value >= 0x80);
  if (large.length === 0) return [byte];

  const [least, most] = [Math.min(...word.values), Math.max(...word.values)];
  if (least > -1000 && most < 1000 && word.values.some((value) => value < 0 && value >= -0x80)) {
    let size = 2;
    while (size < 8 && extendsSign(records, offset + size, word.values)) size++;
    return [{ ...word, size }];
  }
  // One large byte may be a slip of the finger, and what follows it a column of its own.
  if (least >= 0 && most > 0xff && most < 0x1000) return large.length > 1 ? [word] : [byte, word];
  const shortInt = read(1, true);
  const isApart = Math.min(...large) >= 200 && shortInt.values.every((value) => value < 100);
  return [sum(shortInt.values) === 0 || (isApart && !isZeroColumn(records, offset + 1)) ? shortInt : byte];
}

/** The numbers outside the texts, in the record's order; of a great many, those near either end. */
export function findCandidates(
  records: Records,
  texts: readonly Text[],
  reals: readonly Span[],
): Candidate[] {
  const textBefore = (offset: number): Text | undefined => texts.findLast((text) => text.offset <= offset);
  const offsets = [...(records[0]?.keys() ?? [])].filter((offset) => {
    const text = textBefore(offset);
    // In round 32, the matches played look like one more space.
    const staleBytes = text?.style === 'space-padded' ? 1 : STALE_BYTES;
    const isText = text && offset < Math.max(textEnd(text), text.roomEnd - staleBytes);
    return !isText && !overlaps(reals, { offset, size: 1 }) && !isZeroColumn(records, offset);
  });
  const candidates: Candidate[] = [];
  let next = 0;
  for (const offset of atEitherEnd(offsets, LISTED_AT_EACH_END)) {
    if (offset < next) continue;
    const stale = offset < (textBefore(offset)?.roomEnd ?? 0);
    const readings = readingsAt(records, offset);
    candidates.push(...readings.map((reading) => ({ ...reading, stale })));
    // Neither a sign nor the high byte of a year starts a number.
    const whole = readings.find(({ values }) => Math.min(...values) < 0 || Math.min(...values) > LEAST_YEAR);
    if (whole && !stale) next = offset + whole.size;
  }
  return candidates;
}

/** The candidates worth searching. Figures lie together: near one end of the numbers, or where a text's room ends. */
export function shortlist(candidates: readonly Candidate[]): Candidate[] {
  const clear = candidates.filter(({ stale }) => !stale);
  const chosen = new Set(atEitherEnd(clear, SEARCHED_AT_EACH_END));
  const couldBeFigure = ({ values }: Candidate): boolean =>
    Math.max(...values.map(Math.abs)) < 0x80 ||
    values.filter((value) => value > 0xff).length * 4 > values.length;
  const stale = candidates.filter((candidate) => candidate.stale && couldBeFigure(candidate));
  for (const candidate of stale.slice(-STALE_CANDIDATES)) chosen.add(candidate);
  return candidates.filter((candidate) => chosen.has(candidate));
}
