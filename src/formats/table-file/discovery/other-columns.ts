import type { NumberField, Role } from '../../../core/league/table-layout';
import { FIGURES } from '../../../core/league/totals';
import { readNumber, textEnd, textStart } from '../fields';
import type { Column } from '../reading';
import { best } from '../series';
import type { Candidate } from './candidates';
import { byteColumn, type Text } from './texts';
import { reach, wholeWidth } from './widths';

type Records = readonly Uint8Array[];
interface Span {
  readonly offset: number;
  readonly size: number;
}

const MOST_EMPTY_COLUMNS = 10;

export function overlaps(spans: readonly Span[], { offset, size }: Span): boolean {
  return spans.some((span) => span.offset < offset + size && offset < span.offset + span.size);
}

function textSpans(texts: readonly Text[]): Span[] {
  return texts.map((text) => ({ offset: text.offset, size: textEnd(text) - text.offset }));
}

export function withValues(records: Records, field: NumberField): Column {
  return { ...field, values: records.map((record) => readNumber(record, field)) };
}

/** A Double or Single that ends at this byte, such as a percentage. */
function realEndingAt(records: Records, last: number, taken: readonly Span[]): Column | null {
  for (const size of [8, 4]) {
    const offset = last + 1 - size;
    if (offset < 0 || overlaps(taken, { offset, size })) continue;
    const values = records.map((record) => {
      const view = new DataView(record.buffer, record.byteOffset + offset, size);
      return size === 8 ? view.getFloat64(0, true) : view.getFloat32(0, true);
    });
    if (values.every((value) => value === 0 || (Math.abs(value) > 1e-3 && Math.abs(value) < 1e6))) {
      return {
        role: null,
        offset,
        size,
        signed: true,
        values: values.map((value) => Math.round(value * 100) / 100),
      };
    }
  }
  return null;
}

/** The numbers that were given no role. */
export function unknownColumns(
  records: Records,
  candidates: readonly Candidate[],
  fields: readonly Span[],
  texts: readonly Text[],
): Column[] {
  const taken = [...fields, ...textSpans(texts)];
  const columns: Column[] = [];
  const add = (column: Column | null): void => {
    if (!column) return;
    columns.push(column);
    taken.push(column);
  };
  const free = (candidate: Candidate): boolean =>
    !candidate.stale && !overlaps(taken, { offset: candidate.offset, size: 1 });
  for (const candidate of candidates.toReversed())
    if (free(candidate)) add(realEndingAt(records, candidate.offset, taken));
  for (const candidate of candidates) {
    if (!free(candidate)) continue;
    const size = wholeWidth(
      Math.min(
        4,
        reach(
          records,
          candidate,
          taken.map(({ offset }) => offset),
        ),
      ),
    );
    const signed = size > 1 || candidate.values.some((value) => value < 0);
    add(withValues(records, { role: null, offset: candidate.offset, size, signed }));
  }
  return columns;
}

/** The runs of zeros, cut into columns. A run that follows a text is cut from its far end: the text's is unknown. */
export function emptyColumns(
  records: Records,
  size: number,
  columns: readonly Span[],
  texts: readonly Text[],
): Column[] {
  const taken = [...columns, ...textSpans(texts)];
  const length = records[0]?.length ?? 0;
  const isEmpty = (at: number): boolean =>
    at < length && !overlaps(taken, { offset: at, size: 1 }) && !byteColumn(records, at).some(Boolean);
  const empty: Column[] = [];
  for (let start = 0; start < length; start++) {
    let end = start;
    while (isEmpty(end)) end++;
    const count = Math.min(Math.floor((end - start) / size), MOST_EMPTY_COLUMNS);
    const afterText = texts.some((text) => textStart(text) <= start && start <= text.roomEnd);
    const first = afterText ? end - count * size : start;
    for (let index = 0; index < count; index++) {
      empty.push(withValues(records, { role: null, offset: first + index * size, size, signed: size > 1 }));
    }
    start = end;
  }
  return empty;
}

/** Gives each role the empty column nearest to where the usual order would have it. */
export function placeEmptyRoles(
  roles: readonly Role[],
  fields: readonly NumberField[],
  empty: readonly Column[],
): Column[] {
  const order: readonly (Role | null)[] = FIGURES;
  const placed = new Map<Column, Role>();
  for (const role of roles) {
    const steps = (field: NumberField): number => order.indexOf(role) - order.indexOf(field.role);
    const neighbour = best(
      fields.filter((field) => order.includes(field.role)),
      (field) => -Math.abs(steps(field) - 0.1),
    );
    const expected = neighbour ? neighbour.offset + steps(neighbour) * neighbour.size : 0;
    const column = best(
      empty.filter((other) => !placed.has(other)),
      ({ offset }) => -Math.abs(offset - expected),
    );
    if (column) placed.set(column, role);
  }
  return empty.map((column) => ({ ...column, role: placed.get(column) ?? null }));
}
