import type { NumberField, Role } from '../../../core/league/table-layout';
import { FIGURES } from '../../../core/league/totals';
import { best } from '../../table-laws/series';
import { getNumber, textStart } from '../fields';
import type { Column } from '../reading';
import type { Candidate } from './candidates';
import { isZeroColumn, overlaps, type Records, type Span, textSpans } from './spans';
import type { Text } from './texts';
import { reach, wholeWidth } from './widths';

const MOST_EMPTY_COLUMNS = 10;

export function withValues(records: Records, field: NumberField): Column {
  return { ...field, values: records.map((record) => getNumber(record, field)) };
}

/** The whole numbers that were given no role. */
export function unknownColumns(
  records: Records,
  candidates: readonly Candidate[],
  fields: readonly Span[],
  texts: readonly Text[],
): Column[] {
  const taken = [...fields, ...textSpans(texts)];
  const starts = [...taken.map(({ offset }) => offset), records[0]?.length ?? 0];
  const columns: Column[] = [];
  for (const candidate of candidates) {
    const { offset, stale, values } = candidate;
    if (stale || overlaps([...taken, ...columns.slice(-1)], { offset, size: 1 })) continue;
    const size = wholeWidth(Math.min(4, reach(records, candidate, starts)));
    columns.push(
      withValues(records, { role: null, offset, size, signed: size > 1 || Math.min(...values) < 0 }),
    );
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
    at < length && !overlaps(taken, { offset: at, size: 1 }) && isZeroColumn(records, at);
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
