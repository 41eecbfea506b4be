import { LIMITS } from '../../../core/league/limits';
import type { ListedTable } from '../../../core/league/listing';
import { clubKey } from '../../../core/league/names/club-identity';
import { clubRecords, deriveFigures, type Figures, guessPointsPerWin } from '../../table-laws/laws';
import { sum } from '../../table-laws/series';
import { isWithdrawn, plainNames } from '../club-names';
import { isClubName } from '../found-matches';
import { integerIn, isPlaceholder } from '../grid/grid';
import { roundMention } from '../headings';
import { type Note, type Skipped, type SkipReason, type SourceLine, skip } from '../reading';
import { isBye } from '../remarks';
import { guessFigures } from './guess-columns';
import type { Column } from './headers';

export interface TableRow extends SourceLine {
  readonly name: string;
  readonly position: number | null;
  readonly isWithdrawn?: boolean;
  readonly cells: readonly string[];
}

/** A table as found in a spreadsheet or a text. */
export interface FoundTable {
  readonly rows: readonly TableRow[];
  /** What each cell holds; null without a header. */
  readonly columns: readonly (Column | null)[] | null;
  /** The lines of the source that it takes up. */
  readonly lines: readonly number[];
  readonly guessed: boolean;
}

/** The table with its names made plain and no empty places. Counting from 1 again begins another group's. */
export function inGroups(table: FoundTable): FoundTable[] {
  const plain = plainNames(table.rows.map(({ name }) => name));
  const groups: TableRow[][] = [];
  let lastPosition = Number.POSITIVE_INFINITY;
  for (const row of table.rows) {
    if (groups.length === 0 || (row.position === 1 && lastPosition > 1 && table.rows[0]?.position === 1))
      groups.push([]);
    lastPosition = row.position ?? lastPosition;
    const name = plain(row.name);
    if (!isBye(name)) groups.at(-1)?.push({ ...row, name, isWithdrawn: isWithdrawn(row.name) });
  }
  return groups.map((rows, at) => ({ ...table, rows, lines: at === 0 ? table.lines : [] }));
}

const GOALS = /^(\d{1,4}) ?[\p{Pd}:x/] ?(\d{1,4})$/u;
const LARGEST_FIGURE = 99_999;

/** A cell's numbers: two for "12-5", null for a blank, and NaN for what is no figure. */
function numbersIn(cell: string, column: Column | null): (number | null)[] {
  const goals = GOALS.exec(cell);
  if (goals && (column === 'goals' || column === null)) return [Number(goals[1]), Number(goals[2])];
  if (column === 'goals') return isPlaceholder(cell) ? [null, null] : [Number.NaN, Number.NaN];
  if (isPlaceholder(cell)) return [null];
  // A star or a bracket points to a footnote about a deduction.
  const number = integerIn(cell.replace(/(\d) ?(?:\*{1,3}|\(.{1,5}\)|\[.{1,5}\]|pts?)$/, '$1')) ?? Number.NaN;
  const mayBeNegative = column === null || column === 'points' || column === 'goalDifference';
  return [Math.abs(number) <= LARGEST_FIGURE && (number >= 0 || mayBeNegative) ? number : Number.NaN];
}

type Stated = Partial<Record<string, readonly (number | null)[]>>;

function isFigure(column: Column | null): column is Column {
  return column !== null && column !== 'club' && column !== 'position';
}

function statedFigures(rows: readonly TableRow[], columns: readonly (Column | null)[]): Stated {
  const stated: Stated = {};
  const total = (series: readonly (number | null)[]): number => sum(series.map((number) => number ?? 0));
  columns.forEach((column, at) => {
    if (!isFigure(column)) return;
    (column === 'goals' ? ['goalsFor', 'goalsAgainst'] : [column]).forEach((figure, part) => {
      const series = rows.map(({ cells }) => numbersIn(cells[at] ?? '', column)[part] ?? null);
      // Beside home and away columns of the same name, the overall one is the largest.
      const held = stated[figure];
      if (series.some((number) => number !== null) && (!held || total(series) > total(held)))
        stated[figure] = series;
    });
  });
  return stated;
}

export function guessedFigures(rows: readonly TableRow[]): Figures | null {
  const numbers = rows.map(({ cells }) => cells.flatMap((cell) => numbersIn(cell, null)));
  const columns = (numbers[0] ?? []).map((_, at) => numbers.map((row) => row[at] ?? Number.NaN));
  return guessFigures(columns.filter((column) => !column.some(Number.isNaN)));
}

function soundRows({ rows, columns }: FoundTable, skipped: Skipped[]): TableRow[] {
  const seen = new Set<string>();
  const faultIn = ({ name, cells }: TableRow): SkipReason | null => {
    if (!isClubName(name)) return 'bad-name';
    if (seen.has(clubKey(name))) return 'repeated';
    const numbers = columns?.flatMap((column, at) =>
      isFigure(column) ? numbersIn(cells[at] ?? '', column) : [],
    );
    if (numbers?.every((number) => number === null)) return 'not-a-result';
    return numbers?.some(Number.isNaN) ? 'bad-figure' : null;
  };
  return rows.filter((row) => {
    const fault = faultIn(row);
    if (fault) skipped.push(skip(row, fault));
    else seen.add(clubKey(row.name));
    return !fault;
  });
}

export interface TableListing {
  /** Null if too few rows could be read. */
  readonly table: ListedTable | null;
  readonly pointsPerWin?: number;
  readonly skipped: readonly Skipped[];
  readonly notes: readonly Note[];
}

export function listTable(
  found: FoundTable,
  title: string | null,
  headings: readonly SourceLine[],
): TableListing {
  const skipped: Skipped[] = [];
  const rows = soundRows(found, skipped);
  const stated: Stated | null = found.columns ? statedFigures(rows, found.columns) : guessedFigures(rows);
  if (stated === null || rows.length < 2) {
    return { table: null, skipped: [...skipped, ...rows.map((row) => skip(row, 'ambiguous'))], notes: [] };
  }

  const complete: Figures = Object.fromEntries(
    Object.entries(stated).filter(([, series]) => !series?.includes(null)),
  );
  const pointsPerWin = guessPointsPerWin(complete);
  const names = rows.map(({ name }) => name);
  const records = clubRecords(names, stated, deriveFigures(complete, pointsPerWin));

  const notes: Note[] = found.guessed ? [{ code: 'columns-guessed' }] : [];
  const clubs = records.flatMap(({ name, played, won, drawn, lost }) => {
    const isKnown = played !== null && won !== null && drawn !== null && lost !== null;
    return isKnown && (played !== won + drawn + lost || Math.min(won, drawn, lost) < 0) ? name : [];
  });
  if (clubs.length > 0) notes.push({ code: 'figures-disagree', clubs });
  const rounds = headings.flatMap(
    ({ line, text }) => (line < (rows[0]?.line ?? 0) && roundMention(text)?.round) || [],
  );
  const round = rounds.findLast((number) => number <= LIMITS.rounds) ?? null;
  const withdrawn = rows.flatMap((row) => (row.isWithdrawn ? row.name : []));
  const table = { title, records, round, ...(withdrawn.length > 0 && { withdrawn }) };
  return { table, pointsPerWin, skipped, notes };
}
