import { FIGURES } from '../../../core/league/totals';
import { balanceOf, deriveFigures, type Figures, figuresOf } from '../../table-laws/laws';
import { best, isNumbering } from '../../table-laws/series';
import { type Frame, getText, slotAt, trailerStart } from '../fields';
import type { Counter, Doubt, TableChoices } from '../reading';
import { couldBeRound, nameCounters, numbersAround } from './counters';
import type { Chain } from './name-chains';
import { findShape, type RecordShape } from './record';
import { textAt } from './words';

/** One way to cut the file into a header, slots and a trailer, with what the records then show. */
export interface Framing extends Frame, RecordShape {
  readonly figures: Figures;
  readonly counters: readonly Counter[];
  readonly score: number;
}

/** The search along one chain. Each framing tried uses up some `effort`, so that no file takes long. */
export interface Search {
  readonly bytes: Uint8Array;
  readonly choices: TableChoices;
  effort: number;
}

/** About ten framings of an ordinary table. */
const EFFORT = 10;

export function startSearch(bytes: Uint8Array, choices: TableChoices): Search {
  return { bytes, choices, effort: EFFORT };
}

const COUNTER_BYTES = [1, 2, 4, 8];
/** Added to the laws' score (10 to 14 a law), so these only choose among cuts that the laws like about equally. */
const NEAT = {
  // Signs that a wrong cut seldom shows by chance: a counter that fits, a column of 1 to N, a length before the name.
  counter: 2,
  numbering: 3,
  pascalString: 2,
  // Tie-breakers: records seldom start with padding, and often with the club's code.
  startsWithField: 0.25,
  codeFirst: 0.25,
  // Few programs write both a header and a trailer: it outweighs the one counter that such a cut gains by chance.
  bothEnds: -2.25,
  // Whatever the cut leaves unexplained.
  looseEnd: -1.5,
  unknownColumn: -0.5,
};
/** A record rich in other data is not held against its cut without end. */
const MOST_UNKNOWN_COLUMNS = 6;
/** A cut that scores within this of the best is its rival. */
const CLEAR_LEAD = 1;
const BALANCE = { none: 0, some: 1, all: 2 };

/** Where the first record may start: with no trailer, no header, the name first, or a counter at either end. */
function headerSizes({ start, stride, named }: Chain, length: number): number[] {
  const withTrailer = (bytes: number): number =>
    start - ((start - length + bytes + stride * length) % stride);
  const sizes = [
    withTrailer(0),
    0,
    start,
    ...COUNTER_BYTES,
    ...COUNTER_BYTES.map(withTrailer),
    ...COUNTER_BYTES.map((bytes) => start - bytes),
  ];
  const span = ((named.at(-1) ?? 0) + 1) * stride;
  // No run of counters is 3, 5 or 7 bytes long, unless it is all that surrounds the records.
  const isLikely = (size: number): boolean =>
    size === sizes[0] || size === start || ![3, 5, 7].includes(size);
  return [...new Set(sizes)].filter(
    (size) => size >= 0 && isLikely(size) && size <= start && start < size + stride && size + span <= length,
  );
}

/** The slots go on past the last name while they are empty, or to the end of a file that counts its clubs. */
function countSlots(bytes: Uint8Array, { start, stride, kind, named }: Chain, headerBytes: number): number {
  const most = Math.floor((bytes.length - headerBytes) / stride);
  const around = numbersAround(bytes, { headerBytes, recordBytes: stride, slots: most }, null);
  const rest = bytes.length - headerBytes - most * stride;
  if (rest <= 8 && around.some(({ value }) => value === named.length)) return most;
  let slots = (named.at(-1) ?? 0) + 1;
  while (slots < most && textAt(bytes, start + slots * stride, kind)?.every((byte) => byte === 0x20)) slots++;
  return slots;
}

function hasBothEnds(bytes: Uint8Array, place: Frame): boolean {
  return place.headerBytes > 0 && trailerStart(place) < bytes.length;
}

/** Signs of a counter taken into the records: figures on both sides of the name, or a column filled at one end only. */
function looseEnds({ name, columns }: RecordShape): number {
  const figures = columns.filter(({ role }) => FIGURES.some((figure) => figure === role));
  const isSplit = new Set(figures.map(({ offset }) => offset < name.offset)).size > 1;
  const hasStray = columns.some(
    ({ role, values }) => !role && values.some(Boolean) && !values.slice(1, -1).some(Boolean),
  );
  return Number(isSplit) + Number(hasStray);
}

/** A wrong cut shifts a column by one record, which the laws may not notice, but it leaves loose ends. */
function neatness(shape: RecordShape, counters: readonly Counter[], isEnclosed: boolean): number {
  const { name, texts, columns } = shape;
  const unknown = columns.filter(({ role, values }) => !role && values.some(Boolean) && !isNumbering(values));
  const stated = counters.filter(({ value }) => value > 0);
  return (
    NEAT.counter * stated.filter(({ role }) => role).length +
    NEAT.numbering * Number(columns.some(({ values }) => isNumbering(values))) +
    NEAT.pascalString * Number(name.style === 'pascal') +
    NEAT.startsWithField * Number([...columns, ...texts].some(({ offset }) => offset === 0)) +
    NEAT.codeFirst * Number(isNumbering(columns.find(({ offset }) => offset === 0)?.values ?? [0])) +
    NEAT.bothEnds * Number(isEnclosed) +
    NEAT.looseEnd * (looseEnds(shape) + Number(stated.some(({ role }) => !role))) +
    NEAT.unknownColumn * Math.min(MOST_UNKNOWN_COLUMNS, unknown.length)
  );
}

function frame(search: Search, place: Frame, named: readonly number[]): Framing | null {
  const { bytes, choices } = search;
  if (search.effort <= 0) return null;

  const shape = findShape(
    named.map((slot) => slotAt(bytes, place, slot)),
    choices,
  );
  // Naming columns costs the square of their number, for each club; finding them costs a pass over the bytes.
  const crowding = Math.min(1.5, ((shape?.columns.length ?? 0) / 14) ** 2);
  search.effort -= (0.1 + crowding) * (1 + named.length / 40) + (named.length * place.recordBytes) / 20_000;
  if (!shape) return null;
  const figures = deriveFigures(figuresOf(shape.columns), 3);
  const zeroWidth = shape.doubts.includes('all-zero')
    ? (shape.columns.find(({ role }) => role === 'won')?.size ?? 2)
    : null;
  const { counters, sure } = nameCounters(
    numbersAround(bytes, place, zeroWidth),
    shape.records.length,
    figures.played,
  );
  const { headerBytes, recordBytes, slots } = place;
  const score = shape.score + neatness(shape, counters, hasBothEnds(bytes, place));
  const doubts: Doubt[] = sure ? [...shape.doubts] : [...shape.doubts, 'counters'];
  // Zeros alone make a default record only in a file that holds nothing else.
  if (shape.isDefault && counters.length > 0 && !figures.played?.some(Boolean)) doubts.push('all-zero');
  return { ...shape, headerBytes, recordBytes, slots, figures, counters, doubts, score };
}

/** Slots past the last club may hold leftovers: a removed club, the copy left by a sort, or a placeholder. */
function withoutLeftovers(search: Search, whole: Framing, named: readonly number[]): Framing {
  const { records, figures, slots, counters } = whole;
  const names = records.map((record) => getText(record, whole.name).join());
  const firstCopy = names.findLastIndex((name) => name !== names.at(-1)) + 1;
  const hasCopies = new Set(names).size < names.length;
  const counts = counters
    .filter(({ value }) => hasCopies || !couldBeRound(value, figures.played))
    .map(({ value }) => value);
  if (firstCopy < records.length - 1)
    counts.push(firstCopy, ...(slots > named.length ? [firstCopy + 1] : []));

  const before = BALANCE[balanceOf(figures)];
  const endsIdle = hasCopies || figures.played?.at(-1) === 0;
  if ((before === BALANCE.all && !endsIdle) || (!hasCopies && counters.some(({ role }) => role === 'count')))
    return whole;
  const cuts = [...new Set(counts)].filter((count) => count >= 2 && count < records.length).slice(0, 3);
  const framings = cuts.flatMap((count) => frame(search, whole, named.slice(0, count)) ?? []);
  const sound = framings.filter((cut) => {
    const after = BALANCE[balanceOf(cut.figures)];
    const isCounted = cut.counters.some(({ role }) => role === 'count');
    return after > before || (after === before && endsIdle && (after > 0 || (hasCopies && isCounted)));
  });
  return best(sound, ({ score }) => score) ?? whole;
}

/** The best way to cut the file around a chain of names, or null if its last record does not fit. */
export function findFraming(search: Search, chain: Chain): Framing | null {
  const { bytes } = search;
  const framings: Framing[] = [];
  for (const headerBytes of headerSizes(chain, bytes.length)) {
    const place = { headerBytes, recordBytes: chain.stride, slots: countSlots(bytes, chain, headerBytes) };
    const whole = frame(search, place, chain.named);
    if (!whole) continue;
    const framing = withoutLeftovers(search, whole, chain.named);
    framings.push(framing);
    const isBare = headerBytes === 0 && trailerStart(place) === bytes.length;
    if (isBare && framing.proven) break;
  }
  const top = best(framings, ({ score }) => score);
  if (!top) return null;
  // Between a header and a trailer, a number that belongs to neither may have slipped into the records.
  const hasRival = framings.some(
    (other) =>
      other !== top &&
      other.score > top.score - CLEAR_LEAD &&
      (hasBothEnds(bytes, other) || hasBothEnds(bytes, top)),
  );
  const mayHaveSlipped = hasRival || (top.counters.length > 0 && looseEnds(top) > 0);
  const isUnsure = mayHaveSlipped && !top.isDefault;
  return isUnsure && !top.doubts.includes('columns') ? { ...top, doubts: [...top.doubts, 'columns'] } : top;
}
