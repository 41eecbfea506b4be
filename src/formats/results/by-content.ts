import { LIMITS } from '../../core/league/limits';
import { fail, ok, type Result } from '../../core/result';
import { DELIMITERS } from '../delimited';
import { type Findings, listMatches, noFindings } from './found-matches';
import { roundIn } from './grid/cells';
import { findHeader } from './grid/columns';
import { delimitedRows, type Row } from './grid/grid';
import { guessLayout } from './grid/guess-columns';
import { readRows } from './grid/read-rows';
import type { Sheet } from './grid/workbook';
import type { Note, ReadContext, Reading, ReadProblem, SourceLine } from './reading';
import { tableInGrid } from './standings/in-grid';
import { tableInText } from './standings/in-text';
import { listTable } from './standings/list-table';
import { readLines } from './text/read-lines';

type Read = Result<Reading, ReadProblem>;

/** The rows of a source under one delimiter: its first few to judge by, and all of them on request. */
interface Grid {
  readonly sample: readonly Row[];
  readonly rows: () => readonly Row[];
}

const LINES_SAMPLED = 250;
/** A text with more lines than this is not a table. */
const LONGEST_TABLE_TEXT = LIMITS.clubs * 20;

function withNote(read: Read, note: Note): Read {
  return read.ok ? ok({ ...read.value, notes: [...read.value.notes, note] }) : read;
}

function isRefusal(read: Read): boolean {
  return !read.ok && read.problem.code !== 'nothing-found';
}

/** Rows without a header, unless the lines read better as text. */
function headerless(
  grids: readonly Grid[],
  lines: readonly SourceLine[],
  context: ReadContext,
): Findings | null {
  const scored = ({ matches }: Findings): number =>
    matches.length + matches.filter(({ outcome }) => outcome.score).length;
  for (const { sample, rows } of grids) {
    const layout = guessLayout(sample, context.knownClubs);
    const tried = layout && readRows(sample, layout);
    if (!layout || !tried || tried.matches.length === 0) continue;
    const asText = readLines(lines.slice(0, LINES_SAMPLED), context.knownClubs);
    if (scored(tried) >= scored(asText)) return readRows(rows(), layout);
  }
  return null;
}

/** A header decides. Without one, it is a table if its rows obey a table's laws, or else results. */
function recognise(
  grids: readonly Grid[],
  lines: readonly SourceLine[],
  context: ReadContext,
): Findings | Read {
  for (const { sample, rows } of grids) {
    const layout = findHeader(sample);
    const findings = layout && readRows(rows(), layout);
    if (findings && (findings.matches.length > 0 || layout.columns.clubs[0] !== layout.columns.clubs[1]))
      return findings;
  }
  const gridOfTable = grids.find(({ sample }) => tableInGrid(sample));
  const inGrid = gridOfTable && tableInGrid(gridOfTable.rows());
  const foundTable = inGrid ?? (lines.length > LONGEST_TABLE_TEXT ? null : tableInText(lines));
  const table = foundTable && listTable(foundTable);
  if (table && isRefusal(table)) return table;
  if (!foundTable || !table?.ok) {
    const findings = headerless(grids, lines, context) ?? readLines(lines, context.knownClubs);
    return table && findings.matches.length === 0 ? table : findings;
  }
  const rest = readLines(foundTable.others, context.knownClubs);
  if (!rest.matches.some(({ outcome }) => outcome.score)) return table;
  rest.notes.push({ code: 'table-ignored' });
  return rest;
}

function listed(found: Findings | Read, { today }: ReadContext): Read {
  return 'ok' in found ? found : listMatches(found, today);
}

/** Text that may be CSV, a table or typed results. */
export function readUnknownLines(all: readonly SourceLine[], context: ReadContext): Read {
  // Excel's own first line, which names the delimiter.
  const lines = /^"?sep=.?"?\s*$/i.test(all[0]?.text.slice(0, 20) ?? '') ? all.slice(1) : all;
  const first = lines.slice(0, LINES_SAMPLED);
  const grids = DELIMITERS.filter((delimiter) => first.some(({ text }) => text.includes(delimiter))).map(
    (delimiter) => ({ sample: delimitedRows(first, delimiter), rows: () => delimitedRows(lines, delimiter) }),
  );
  return listed(recognise(grids, lines, context), context);
}

function recogniseSheet({ rows }: Sheet, context: ReadContext): Findings | Read {
  const lines = rows.map(({ line, cells }) => ({ line, text: cells.filter(Boolean).join('\t') }));
  // A CSV opened with the wrong delimiter has each whole line in one cell.
  if (
    rows.every(({ cells }) => cells.filter(Boolean).length === 1) &&
    /[;,]/.test(lines.at(-1)?.text ?? '')
  ) {
    return readUnknownLines(lines, context);
  }
  return recognise([{ sample: rows.slice(0, LINES_SAMPLED), rows: () => rows }], lines, context);
}

/** The sheets named after rounds, together; or else the first sheet with results; or else the first table. */
export function readSheets(all: readonly Sheet[], context: ReadContext): Read {
  const sheets = all
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ name: sheet.name, found: recogniseSheet(sheet, context) }));
  const rounds = sheets.flatMap(({ name, found }) => {
    const round = roundIn(name);
    return round && round <= LIMITS.rounds && !('ok' in found) && found.matches.length > 0
      ? { name, round, found }
      : [];
  });
  const season: Findings = {
    ...noFindings(),
    title: rounds[0]?.found.title ?? null,
    matches: rounds.flatMap(({ round, found }) =>
      found.matches.map((match) => ({ ...match, round: match.round ?? round })),
    ),
    resting: rounds.flatMap(({ found }) => found.resting),
    skipped: rounds.flatMap(({ found }) => found.skipped),
    notes: rounds.find(({ found }) => found.notes.length > 0)?.found.notes ?? [],
  };
  const reads = [
    ...(rounds.length > 0 ? [{ names: rounds.map(({ name }) => name), read: listed(season, context) }] : []),
    ...sheets.map(({ name, found }) => ({ names: [name], read: listed(found, context) })),
  ];
  const chosen =
    reads.find(({ read }) => isRefusal(read) || (read.ok && read.value.kind === 'results')) ??
    reads.find(({ read }) => read.ok) ??
    reads[0];
  if (!chosen) return fail({ code: 'empty' });
  const ignored = sheets.map(({ name }) => name).filter((name) => !chosen.names.includes(name));
  return ignored.length > 0
    ? withNote(chosen.read, { code: 'sheets-ignored', sheets: ignored })
    : chosen.read;
}
