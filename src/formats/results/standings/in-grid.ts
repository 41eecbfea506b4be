import { columnKinds, HEADER_ROWS, headerWords, isSameRow, type Row } from '../grid/grid';
import { type Column, tableColumns } from './headers';
import type { FoundTable, TableRow } from './list-table';

function underHeader(rows: readonly Row[], at: number): FoundTable | null {
  const header = rows[at];
  const named = header && tableColumns(header.cells.map(headerWords));
  if (!header || !named) return null;
  const body = rows.slice(at + 1).filter((row) => !isSameRow(header, row));
  const kinds = columnKinds(body);
  const isNamed = (column: Column | null, index: number): boolean =>
    column === 'club' && kinds[index] !== 'I';
  const club = named.some(isNamed)
    ? named.findIndex(isNamed)
    : Math.max(kinds.indexOf('N'), named.indexOf('club'));
  // Cells that a pasted header lacks, such as a crest's, put its words over the wrong columns.
  const isAligned = named.every(
    (column, index) => !column || column === 'club' || column === 'position' || kinds[index] !== 'N',
  );
  const isClubColumn = named[club] === 'club' || !header.cells[club] || named.filter(Boolean).length > 2;
  if (club < 0 || !isAligned || !isClubColumn || (kinds[club] !== 'N' && kinds.includes('N') && club === 0))
    return null;

  // "Golos" may be merged over two columns, the goals for and against.
  const isSplit = (index: number): boolean => named[index] === 'goals' && kinds[index] === 'I';
  const columns = kinds.map((_, index): Column | null => {
    if (isSplit(index)) return kinds[index + 1] === 'I' && !header.cells[index + 1] ? 'goalsFor' : null;
    return isSplit(index - 1) && !header.cells[index] ? 'goalsAgainst' : (named[index] ?? null);
  });
  const position = named.includes('position') ? named.indexOf('position') : club > 0 ? 0 : -1;
  const isClubRow = ({ cells }: Row): boolean =>
    cells.filter(Boolean).length > 1 && !/^(?:totais|total|totals|soma|sum)?:?$/i.test(cells[club] ?? '');
  const tableRows = body.filter(isClubRow).map(
    (row): TableRow => ({
      ...row,
      name: row.cells[club] ?? '',
      position: Number.parseInt(row.cells[position] ?? '', 10) || null,
    }),
  );
  const others = [...rows.slice(0, at), ...body.filter((row) => !isClubRow(row))];
  return tableRows.length > 0 ? { rows: tableRows, columns, others, guessed: false } : null;
}

/** A table under a header in a spreadsheet. */
export function tableInGrid(rows: readonly Row[]): FoundTable | null {
  for (let at = 0; at < Math.min(rows.length, HEADER_ROWS); at++) {
    const table = underHeader(rows, at);
    if (table) return table;
  }
  return null;
}
