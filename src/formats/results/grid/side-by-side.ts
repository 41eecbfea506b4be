import { tableColumns } from '../standings/headers';
import { isResultsHeader } from './columns';
import { headerWords, type Row } from './grid';

/** The column from which a sheet that has its matches and its table side by side is the other of the two. */
export function secondBlock(sample: readonly Row[]): number | null {
  for (const row of sample.filter(({ cells }) => cells.length > 5 && cells.includes('', 2))) {
    for (let gap = row.cells.indexOf('', 2); gap > 0; gap = row.cells.indexOf('', gap + 1)) {
      const sides = [row.cells.slice(0, gap), row.cells.slice(gap)];
      const isMatches = sides.map((cells) => isResultsHeader({ ...row, cells }));
      if (sides.some((cells, side) => isMatches[1 - side] && tableColumns(cells.map(headerWords))))
        return gap;
    }
  }
  return null;
}

export function columnsBetween(rows: readonly Row[], from: number, to?: number): Row[] {
  return rows
    .map((row) => ({ ...row, cells: row.cells.slice(from, to) }))
    .filter(({ cells }) => cells.some(Boolean));
}
