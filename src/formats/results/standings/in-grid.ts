import { isResultsHeader } from '../grid/columns';
import { columnKinds, headerWords, integerIn, type Row } from '../grid/grid';
import { type Column, tableColumns } from './headers';
import { type FoundTable, inGroups, type TableRow } from './list-table';

type Named = readonly (Column | null)[];

function namedBy({ cells }: Row): Named | null {
  const isWords = cells.length > 1 && !cells.some((cell) => integerIn(cell) !== null);
  return isWords ? tableColumns(cells.map(headerWords)) : null;
}

function underHeader(header: Row, named: Named, body: readonly Row[]): FoundTable[] {
  const kinds = columnKinds(body);
  const isNamed = (column: Column | null, index: number): boolean =>
    column === 'club' && kinds[index] === 'N';
  const club = named.some(isNamed)
    ? named.findIndex(isNamed)
    : Math.max(kinds.indexOf('N'), named.indexOf('club'));
  // Cells that a pasted header lacks, such as a crest's, put its words over the wrong columns.
  const isAligned = named.every(
    (column, index) => !column || column === 'club' || column === 'position' || kinds[index] !== 'N',
  );
  const isClubColumn = named[club] === 'club' || !header.cells[club] || named.filter(Boolean).length > 2;
  if (club < 0 || !isAligned || !isClubColumn || (kinds[club] !== 'N' && kinds.includes('N') && club === 0))
    return [];

  // "Golos" may be merged over two columns, the goals for and against.
  const isSplit = (index: number): boolean => named[index] === 'goals' && kinds[index] === 'I';
  const columns = kinds.map((_, index): Column | null => {
    if (isSplit(index)) return kinds[index + 1] === 'I' && !header.cells[index + 1] ? 'goalsFor' : null;
    return isSplit(index - 1) && !header.cells[index] ? 'goalsAgainst' : (named[index] ?? null);
  });
  const position = named.includes('position') ? named.indexOf('position') : club > 0 ? club - 1 : -1;
  const rows = body
    .filter(
      ({ cells }) =>
        cells.filter(Boolean).length > 1 && !/^(?:totais|total|totals|soma|sum)?:?$/i.test(cells[club] ?? ''),
    )
    .map(
      (row): TableRow => ({
        ...row,
        name: row.cells[club] ?? '',
        position: Number.parseInt(row.cells[position] || (row.cells[0] ?? ''), 10) || null,
      }),
    );
  return inGroups({ rows, columns, lines: [header.line, ...rows.map(({ line }) => line)], guessed: false });
}

/** The tables under headers in a spreadsheet. Each ends at the next header, or where rows are no longer like its first. */
export function tablesInGrid(rows: readonly Row[]): FoundTable[] {
  const tables: FoundTable[] = [];
  for (let at = 0; at < rows.length; at++) {
    const header = rows[at] as Row;
    const named = namedBy(header);
    if (!named || isResultsHeader(header)) continue;
    const body: Row[] = [];
    const figuresIn = ({ cells }: Row): number => cells.filter((cell) => /^[^\p{L}]*\d/u.test(cell)).length;
    for (let row = rows[at + 1]; row; row = rows[++at + 1]) {
      const isRepeat = row.cells.join() === header.cells.join();
      const isOther =
        row.cells.filter(Boolean).length > figuresIn(row) + 1 &&
        body[0] &&
        figuresIn(row) < figuresIn(body[0]) / 2;
      if (
        isRepeat
          ? /^1\D*$/.test(rows[at + 2]?.cells[0] ?? '')
          : isResultsHeader(row) || namedBy(row) || (isOther && figuresIn(body[0] as Row) > 4)
      )
        break;
      if (!isRepeat && (body.length > 0 || row.cells.filter(Boolean).length > 1)) body.push(row);
    }
    tables.push(...underHeader(header, named, body));
  }
  return tables;
}
