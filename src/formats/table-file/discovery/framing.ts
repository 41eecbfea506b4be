import { type Frame, slotAt, trailerStart } from '../fields';
import { balanceOf, deriveFigures, type Figures, figuresOf } from '../figures';
import type { Counter, TableChoices } from '../reading';
import { best } from '../series';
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

const COUNTER_BYTES = [1, 2, 4, 8];
const BALANCE = { none: 0, some: 1, all: 2 };

/** Where the first record may start: with no trailer, no header, the name first, or a counter at either end. */
function headerSizes({ start, stride, named }: Chain, length: number): number[] {
  const withTrailer = (bytes: number): number =>
    start - ((start - length + bytes + stride * length) % stride);
  const sizes = [withTrailer(0), 0, start, ...COUNTER_BYTES, ...COUNTER_BYTES.map(withTrailer)];
  const span = ((named.at(-1) ?? 0) + 1) * stride;
  return [...new Set(sizes)].filter(
    (size) => size >= 0 && size <= start && start < size + stride && size + span <= length,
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

function frame(
  bytes: Uint8Array,
  place: Frame,
  named: readonly number[],
  choices: TableChoices,
): Framing | null {
  const shape = findShape(
    named.map((slot) => slotAt(bytes, place, slot)),
    choices,
  );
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
  const explained = counters.filter(({ role, value }) => role && value > 0).length;
  const hasBothEnds = headerBytes > 0 && trailerStart(place) < bytes.length;
  const score = shape.score + explained + (shape.name.style === 'pascal' ? 2 : 0) - (hasBothEnds ? 1.25 : 0);
  const doubts = sure ? shape.doubts : [...shape.doubts, 'counters' as const];
  return { ...shape, headerBytes, recordBytes, slots, figures, counters, doubts, score };
}

function isSame(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a?.every((byte, at) => byte === b?.[at]) ?? false;
}

/** Slots past the last club may hold leftovers: a removed club, the copy left by a sort, or a placeholder. */
function withoutLeftovers(
  bytes: Uint8Array,
  whole: Framing,
  named: readonly number[],
  choices: TableChoices,
): Framing {
  const { records, figures, slots, counters } = whole;
  const firstCopy = records.findLastIndex((record) => !isSame(record, records.at(-1))) + 1;
  const hasCopies = records.some(
    (record, index) => index > 0 && records.slice(0, index).some((other) => isSame(record, other)),
  );
  const counts = counters
    .filter(({ value }) => hasCopies || !couldBeRound(value, figures.played))
    .map(({ value }) => value);
  if (firstCopy < records.length - 1)
    counts.push(firstCopy, ...(slots > named.length ? [firstCopy + 1] : []));

  const before = BALANCE[balanceOf(figures)];
  const endsIdle = hasCopies || figures.played?.at(-1) === 0;
  if ((before === BALANCE.all && !endsIdle) || counters.some(({ role }) => role === 'count')) return whole;
  const cuts = [...new Set(counts)].filter((count) => count >= 2 && count < records.length).slice(0, 3);
  const framings = cuts.flatMap((count) => frame(bytes, whole, named.slice(0, count), choices) ?? []);
  const sound = framings.filter((cut) => {
    const after = BALANCE[balanceOf(cut.figures)];
    const isCounted = cut.counters.some(({ role }) => role === 'count');
    return after > before || (after === before && endsIdle && (after > 0 || (hasCopies && isCounted)));
  });
  return best(sound, ({ score }) => score) ?? whole;
}

/** Whether nothing is left to explain, so that no other framing need be tried. */
export function isClear({ proven, doubts, figures, counters }: Framing): boolean {
  return proven && doubts.length === 0 && balanceOf(figures) === 'all' && counters.every(({ role }) => role);
}

/** The best way to cut the file around a chain of names, or null if its last record does not fit. */
export function findFraming(bytes: Uint8Array, chain: Chain, choices: TableChoices): Framing | null {
  const framings: Framing[] = [];
  for (const headerBytes of headerSizes(chain, bytes.length)) {
    const place = { headerBytes, recordBytes: chain.stride, slots: countSlots(bytes, chain, headerBytes) };
    const whole = frame(bytes, place, chain.named, choices);
    if (!whole) continue;
    const framing = withoutLeftovers(bytes, whole, chain.named, choices);
    framings.push(framing);
    const isBare = headerBytes === 0 && trailerStart(place) === bytes.length;
    if (isBare ? framing.proven : isClear(framing) && framing.counters.length > 0) break;
  }
  return best(framings, ({ score }) => score) ?? null;
}
