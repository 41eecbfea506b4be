import { LIMITS } from '../../core/league/limits';
import { clubKey } from '../../core/league/names/club-identity';
import type { NumberField, TableLayout, TextField } from '../../core/league/table-layout';
import { FIGURES } from '../../core/league/totals';
import { fail, ok, type Result } from '../../core/result';
import { clubRecords, deriveFigures, figuresOf, guessPointsPerWin, isRanked } from '../table-laws/laws';
import { DEFAULT_LAYOUT, isDefaultLayout } from './default-record';
import { nameCapacity } from './discovery/club-name';
import { findTable } from './discovery/find-table';
import type { Framing } from './discovery/framing';
import { decodeName, guessEncoding } from './encodings';
import { getText, textEnd, textStart } from './fields';
import { findOddities } from './oddities';
import type { Column, Counter, TableChoices, TableFileProblem, TableReading } from './reading';
import { keepSource } from './source';

/** The largest file that is kept with a league to be written back. */
const SOURCE_BYTES = 1_100_000;

/** Past this, a number is no slip of the finger. */
const LARGEST_FIGURE = 999_999;

/** A role that the user gave to one field is taken from any other. */
function withChosenRoles<Field extends NumberField<string>>(
  fields: readonly Field[],
  chosen: Readonly<Record<number, Field['role']>> = {},
): Field[] {
  const holder = new Map(fields.map(({ offset }) => [chosen[offset], offset]));
  return fields.map((field) => {
    const choice = 'isReal' in field ? null : chosen[field.offset];
    const role = choice === undefined ? field.role : choice;
    return { ...field, role: (holder.get(role) ?? field.offset) === field.offset ? role : null };
  });
}

/** The fields that writing must know of: those with a role, and those that will go out of date. */
function layoutFields<Field extends Column | Counter>(
  fields: readonly Field[],
): NumberField<NonNullable<Field['role']>>[] {
  return fields
    .filter(
      (field) => field.role !== null || ('values' in field ? field.values.some(Boolean) : field.value !== 0),
    )
    .map(({ role, offset, size, signed }) => ({
      role: role ?? null,
      offset,
      size,
      signed: signed || role === 'goalDifference',
    }));
}

function nameField({ name, texts, isDefault }: Framing, fields: readonly NumberField[]): TextField {
  if (isDefault) return DEFAULT_LAYOUT.name;
  const later = [...fields, ...texts].flatMap(({ offset }) => (offset > name.offset ? [offset] : []));
  const room = Math.min(name.dirty ? textEnd(name) : name.roomEnd, ...later) - textStart(name);
  return { offset: name.offset, capacity: nameCapacity(room, name.capacity), style: name.style };
}

function nameProblem(names: readonly string[]): TableFileProblem | null {
  const keys = names.map(clubKey);
  const unreadable = names.findIndex((name) => name === '' || name.length > LIMITS.nameLength);
  if (unreadable >= 0) return { code: 'corrupt', record: unreadable + 1, club: null };
  const repeated = keys.findIndex((key, index) => keys.indexOf(key) < index);
  return repeated < 0 ? null : { code: 'duplicate-club', record: repeated + 1, club: names[repeated] ?? '' };
}

/** Reads a Pascal program's table file. Call it again with the user's `choices` whenever they change. */
export function readTableFile(
  bytes: Uint8Array,
  choices: TableChoices = {},
): Result<TableReading, TableFileProblem> {
  if (bytes.length === 0) return fail({ code: 'empty' });
  const found = findTable(bytes, choices);
  if (!found.ok) return found;
  if (bytes.length > SOURCE_BYTES) return fail({ code: 'too-large', limit: SOURCE_BYTES });
  const { headerBytes, recordBytes, slots, records, texts, doubts, isDefault } = found.value;

  const columns = withChosenRoles(found.value.columns, choices.roles);
  const counters = withChosenRoles(found.value.counters, choices.counters);
  const fields = layoutFields(columns);
  const name = nameField(found.value, fields);
  const guessed = guessEncoding(records.map((record) => getText(record, name)));
  const encoding = choices.encoding ?? guessed.encoding;
  const textsOf = (field: TextField): string[] =>
    records.map((record) => decodeName(getText(record, field), encoding));
  const names = textsOf(name);
  const problem = nameProblem(names);
  if (problem) return fail(problem);

  const stated = figuresOf(columns);
  const pointsPerWin =
    choices.pointsPerWin ?? guessPointsPerWin({ ...deriveFigures(stated, 3), points: stated.points });
  const figures = deriveFigures(stated, pointsPerWin);
  const overflow = names.findIndex((_, club) =>
    FIGURES.some((figure) => Math.abs(figures[figure]?.[club] ?? 0) > LARGEST_FIGURE),
  );
  if (overflow >= 0) return fail({ code: 'corrupt', record: overflow + 1, club: names[overflow] ?? null });
  const ranked = choices.ranked ?? isRanked(figures, pointsPerWin);
  const layout: TableLayout = {
    headerBytes,
    recordBytes,
    slots,
    clubs: records.length,
    ranked,
    name,
    encoding,
    fields,
    counters: layoutFields(counters),
  };
  const round = counters.find(({ role, value }) => role === 'round' && value <= LIMITS.rounds)?.value ?? null;
  return ok({
    table: { title: null, round, records: clubRecords(names, figures) },
    pointsPerWin,
    ranked,
    encoding,
    source: isDefaultLayout(layout, bytes.length) ? null : keepSource(layout, bytes),
    derived: FIGURES.filter((figure) => figures[figure] && !stated[figure]),
    doubts: guessed.sure || isDefault ? doubts : [...doubts, 'encoding'],
    oddities: findOddities(names, figures),
    columns,
    texts: texts.map((text) => ({
      offset: text.offset,
      values: text.offset === name.offset ? names : textsOf(text),
      isName: text.offset === name.offset,
    })),
    counters,
  });
}
