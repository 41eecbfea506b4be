import { type Findings, noFindings } from '../found-matches';
import { NO_MOMENT } from '../moments';
import { skip } from '../reading';
import { outcomeIn } from './cells';
import { isPlaceholder, kindOf, type Row, scoreInCell } from './grid';

const FEWEST_CLUBS = 3;

/** The rows from this one on that each have a club, then a cell for every club with its own left blank. */
function rowsFrom(rows: readonly Row[], first: number, column: number): Row[] {
  const found: Row[] = [];
  for (let row = rows[first]; row; row = rows[first + found.length]) {
    const [name = '', ...cells] = row.cells.slice(column);
    const own = cells[found.length] ?? '';
    const isBlank = isPlaceholder(own) || !/\d/.test(own);
    if (kindOf(name) !== 'N' || !isBlank || cells.some((cell) => cell !== own && kindOf(cell) === 'N')) break;
    found.push(row);
  }
  return found;
}

/** A results grid: home clubs down the side, and the same clubs across the top. `rows` are those that it took. */
export function crossTable(all: readonly Row[]): { findings: Findings; rows: Row[] } | null {
  for (const [first, { cells }] of all.entries()) {
    if (cells.length <= FEWEST_CLUBS || !cells.some((cell) => cell.length < 8 && scoreInCell(cell))) continue;
    const column = cells.findIndex((cell) => kindOf(cell) === 'N');
    const rows = column < 0 ? [] : rowsFrom(all, first, column);
    const cellsOf = (row: Row): string[] => row.cells.slice(column + 1, column + 1 + rows.length);
    const scored = new Set(
      rows.flatMap((row) => cellsOf(row).flatMap((cell, at) => (scoreInCell(cell) ? at : []))),
    );
    const header = all[first - 1];
    if (
      rows.length < FEWEST_CLUBS ||
      scored.size < 2 ||
      (header?.cells.filter(Boolean).length ?? 0) < rows.length
    )
      continue;

    const findings = noFindings();
    rows.forEach((row, host) => {
      cellsOf(row).forEach((cell, guest) => {
        if (guest === host || isPlaceholder(cell)) return;
        const [home = '', away = ''] = [row, rows[guest]].map((side) => side?.cells[column]);
        const source = { line: row.line, text: `${home} ${cell} ${away}` };
        const outcome = outcomeIn([cell], []);
        const match = { ...source, ...NO_MOMENT, home, away, round: null, ground: null };
        if (typeof outcome !== 'string') findings.matches.push({ ...match, outcome });
        else findings.skipped.push(skip(source, outcome));
      });
    });
    return { findings, rows: header ? [header, ...rows] : rows };
  }
  return null;
}
