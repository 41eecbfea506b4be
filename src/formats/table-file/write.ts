import type { League } from '../../core/league/league';
import { reachedRound } from '../../core/league/rounds';
import { computeTable, type Standing } from '../../core/league/table';
import type { CounterRole, NumberField, Role, TableLayout } from '../../core/league/table-layout';
import { FIGURES, goalDifference } from '../../core/league/totals';
import { fail, ok, type Result } from '../../core/result';
import { DEFAULT_LAYOUT } from './default-record';
import { encodeName } from './encodings';
import { getNumber, numberRange, setNumber, setText } from './fields';
import { isFixedArray, matchRecords, newRecord, oldRecords, replaceRecords } from './old-records';
import { sourceBytes } from './source';

/** Something that the record cannot hold. `club` is null for a number in the header or trailer. */
export type Misfit =
  /** `most` and `length` are in bytes: an accented letter takes two in UTF-8. */
  | { readonly code: 'name-too-long'; readonly club: string; readonly length: number; readonly most: number }
  | { readonly code: 'name-character'; readonly club: string; readonly character: string }
  | {
      readonly code: 'number-too-big';
      readonly club: string | null;
      readonly role: Role | CounterRole;
      readonly value: number;
      readonly least: number;
      readonly most: number;
    };

export type WriteProblem =
  | { readonly code: 'misfits'; readonly misfits: readonly Misfit[] }
  /** The old program's array has only so many slots. */
  | { readonly code: 'no-room'; readonly slots: number }
  | { readonly code: 'damaged-source' };

export type TableWarning =
  /** So many numbers, in the record or around the table, mean nothing to Salão and keep their old values. */
  | { readonly code: 'columns-not-updated' | 'counters-not-updated'; readonly count: number }
  /** The league does not know these figures: they keep their old values, or are 0 in a new record. */
  | { readonly code: 'unknown-figures'; readonly roles: readonly Role[] }
  /** These clubs were not in the old file, so whatever else its record holds is blank for them. */
  | { readonly code: 'new-records'; readonly clubs: readonly string[] };

interface WrittenTable {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly warnings: TableWarning[];
}

function putName(record: Uint8Array, { name, encoding }: TableLayout, club: string): Misfit[] {
  const text = encodeName(club, encoding);
  if (!text.ok) return [{ code: 'name-character', club, character: text.problem }];
  // The old program may need a zero to find the end of the name.
  const most = name.style === 'zero-padded' ? name.capacity - 1 : name.capacity;
  if (text.value.length > most) return [{ code: 'name-too-long', club, length: text.value.length, most }];
  setText(record, name, text.value);
  return [];
}

function putNumbers<Meaning extends Role | CounterRole>(
  bytes: Uint8Array,
  fields: readonly NumberField<Meaning>[],
  values: Readonly<Record<Meaning, number | null>>,
  club: string | null,
): Misfit[] {
  const misfits: Misfit[] = [];
  for (const { role, ...place } of fields) {
    const value = role && values[role];
    if (role === null || value === null) continue;
    const { least, most } = numberRange(place);
    if (value < least || value > most)
      misfits.push({ code: 'number-too-big', club, role, value, least, most });
    else setNumber(bytes, place, value);
  }
  return misfits;
}

function warningsFor(
  layout: TableLayout,
  rows: readonly Standing[],
  added: readonly string[],
): TableWarning[] {
  const warnings: TableWarning[] = [];
  const columns = layout.fields.filter(({ role }) => role === null).length;
  if (columns > 0) warnings.push({ code: 'columns-not-updated', count: columns });
  const counters = layout.counters.filter(({ role }) => role === null).length;
  if (counters > 0) warnings.push({ code: 'counters-not-updated', count: counters });

  const unknown: Role[] = FIGURES.filter((figure) => rows.some((row) => row[figure] === null));
  if (rows.some((row) => goalDifference(row) === null)) unknown.push('goalDifference');
  const roles = unknown.filter((role) => layout.fields.some((field) => field.role === role));
  if (roles.length > 0) warnings.push({ code: 'unknown-figures', roles });
  if (added.length > 0 && layout !== DEFAULT_LAYOUT) warnings.push({ code: 'new-records', clubs: added });
  return warnings;
}

/** The league's table in the layout of the file that it came from, or else in the default record. */
export function writeTableFile(league: League): Result<WrittenTable, WriteProblem> {
  const layout = league.tableSource?.layout ?? DEFAULT_LAYOUT;
  const file = league.tableSource ? sourceBytes(league.tableSource) : new Uint8Array();
  if (!file) return fail({ code: 'damaged-source' });
  const { rows } = computeTable(league);
  if (isFixedArray(layout) && rows.length > layout.slots)
    return fail({ code: 'no-room', slots: layout.slots });

  const old = oldRecords(file, layout);
  const matched = matchRecords(league.clubs, old);
  const blank = newRecord(old, layout);
  const codeField = layout.fields.find(({ role }) => role === 'code');
  let lastCode = codeField ? Math.max(0, ...old.map(({ bytes }) => getNumber(bytes, codeField))) : 0;

  const misfits: Misfit[] = [];
  const records = rows.map((row, index) => {
    const before = matched.get(row.club);
    const bytes = (before?.bytes ?? blank).slice();
    const extras = {
      position: index + 1,
      goalDifference: goalDifference(row),
      code: before ? null : ++lastCode,
    };
    if (before?.name !== row.name) misfits.push(...putName(bytes, layout, row.name));
    misfits.push(...putNumbers(bytes, layout.fields, { ...row, ...extras }, row.name));
    return { bytes, slot: before?.slot ?? layout.slots + row.club };
  });
  misfits.push(
    ...putNumbers(file, layout.counters, { count: rows.length, round: reachedRound(league) }, null),
  );
  if (misfits.length > 0) return fail({ code: 'misfits', misfits });

  if (!layout.ranked) records.sort((a, b) => a.slot - b.slot);
  const inOrder = records.map(({ bytes }) => bytes);
  const added = rows.filter(({ club }) => !matched.has(club)).map(({ name }) => name);
  return ok({ bytes: replaceRecords(file, layout, inOrder), warnings: warningsFor(layout, rows, added) });
}
