import { foldText } from '../../../core/names';
import { headerWords } from '../grid/grid';
import { parseHeading } from '../headings';
import { matchesAfter } from '../look-behind';
import type { SourceLine } from '../reading';
import { trimPunctuation } from '../text/clean-line';
import { isChat } from '../text/likeness';
import { type Column, tableColumns } from './headers';
import { type FoundTable, guessedFigures, inGroups, type TableRow } from './list-table';
import { FIGURE, PLAINLY_A_ROW, unstacked, type WordLine } from './unstack';

const POSITION = /^(\d{1,3})(?:\.?[º°ªo](?: lugar)?[.:]? |\.? -|[.)](?![º°])| )[ -]*(?=\S)/;
const LABELLED = /(-?\d{1,4}) ?(pts?|pontos?|points?|p|jogos?|games|j|v|e|d|w|l|gm|gs|gp|gc|gf|ga)\b/gi;

/** Where the longest run of figures after a name starts and ends. */
function figureRun({ words }: WordLine): [start: number, end: number] {
  let [best, start]: [[number, number], number] = [[0, 0], 0];
  words.forEach((word, index) => {
    if (!FIGURE.test(word)) start = index + 1;
    else if (start > 0 && index + 1 - start >= best[1] - best[0]) best = [start, index + 1];
  });
  return best;
}

function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}

function withPositions(rows: readonly Omit<TableRow, 'position'>[]): TableRow[] {
  const found = rows.map(({ name }) => POSITION.exec(name));
  const areNumbered = found.filter(Boolean).length > Math.max(1, rows.length / 2);
  return rows.map((row, index) => {
    const [prefix = '', position] = (areNumbered && found[index]) || [];
    return {
      ...row,
      name: trimPunctuation(row.name.slice(prefix.length)),
      position: Number(position) || null,
    };
  });
}

/** "1.º União 16 pts (7 jogos)": each figure says what it is. */
function labelledRows(lines: readonly WordLine[]): Pick<FoundTable, 'rows' | 'columns'> | null {
  const found = lines.flatMap((line) => {
    const text = line.words.join(' ').replace(/\(P (\d+)\)$/, '($1 j)');
    const figures = matchesAfter(/(?:^|[ (])$/, LABELLED, text);
    const name = text.slice(0, figures[0]?.index ?? 0);
    const labels = figures.map(([, , label = '']) => foldText(label).replace(/^p.+/, 'pts'));
    const cells = figures.map(([, number = '']) => number);
    return /\p{L}/u.test(name) && !isChat(name) && tableColumns(labels)
      ? { ...line, name, labels, cells }
      : [];
  });
  const labels = [...new Set(found.flatMap((row) => row.labels))];
  // Below a numbered list, "A: -3 points" is a footnote.
  const numbered = found.filter(({ name }) => POSITION.test(name));
  const rows = (numbered.length > found.length / 2 ? numbered : found).map((row) => ({
    ...row,
    cells: labels.map((label) => row.cells[row.labels.indexOf(label)] ?? ''),
  }));
  return rows.length > 2 ? { rows: withPositions(rows), columns: tableColumns(labels) } : null;
}

function headerIn({ words }: WordLine): (Column | null)[] | null {
  const columns = words.some((word) => /\d/.test(word) && word !== '5')
    ? null
    : tableColumns(words.map(headerWords));
  if (!columns) return null;
  const isFigure = (column: Column | null): boolean =>
    column !== null && column !== 'club' && column !== 'position';
  const figures = columns.slice(columns.findIndex(isFigure), columns.findLastIndex(isFigure) + 1);
  return columns.filter(Boolean).length > words.length / 2 ? figures : null;
}

/** The tables in pasted text, or in a spreadsheet without a header: rows of a name and a run of figures. */
export function tablesInText(source: readonly SourceLine[]): FoundTable[] {
  const lines = unstacked(source);
  const headers = new Set(lines.filter(headerIn));
  const [header] = headers;
  const named = header ? headerIn(header) : null;
  const tablesOf = (
    rows: readonly TableRow[],
    columns: FoundTable['columns'],
    guessed: boolean,
  ): FoundTable[] => {
    const firsts = new Set(rows.map(({ line }) => line));
    const taken = lines.filter((line) => headers.has(line) || firsts.has(line.line));
    return inGroups({ rows, columns, guessed, lines: taken.flatMap((line) => line.lines) });
  };

  const isRanking = lines.some(({ words }) =>
    /^(?:classifica|tabela|standings|table)/i.test(words.slice(0, 2).at(0) ?? ''),
  );
  const least = Math.min(PLAINLY_A_ROW, named?.length ?? PLAINLY_A_ROW);
  const runs = lines.map((line) => ({ line, run: figureRun(line) }));
  const rowsOfWidth = (fewest: number): TableRow[] => {
    const long = runs.filter(({ line, run: [start, end] }) => end - start >= fewest && !headers.has(line));
    const width = commonest(long.map(({ run: [start, end] }) => end - start));
    return withPositions(
      long.flatMap(({ line, run: [start, end] }) => {
        // A figure too many is the end of the name, as in "Estrela 1947".
        const name = line.words.slice(0, end - width).join(' ');
        const isRow = end - start >= width && end - start <= width + 1 && /\p{L}/u.test(name);
        // A page's links to its rounds count up from 1.
        const isOther =
          (end - start >= PLAINLY_A_ROW &&
            line.words.slice(start, end).every((word, at) => Number(word) === at + 1)) ||
          /^(?:totais|total|totals)\b|\d-\d/i.test(name) ||
          (width < PLAINLY_A_ROW && (isChat(name) || parseHeading(line.words.join(' '))));
        return isRow && !isOther ? { ...line, name, cells: line.words.slice(end - width, end) } : [];
      }),
    );
  };

  const rows = rowsOfWidth(least);
  const width = rows[0]?.cells.length ?? 0;
  if (rows.length > 1) {
    const fits =
      named && (named.length === width || (named.length === width - 1 && header?.words.includes('%')));
    if (fits) return tablesOf(rows, named, false);
    // Figures that obey no table's laws are left for the other readers.
    if (guessedFigures(rows)) return tablesOf(rows, null, true);
  }
  const labelled = labelledRows(lines);
  if (labelled) return tablesOf(labelled.rows, labelled.columns, false);

  // Under "Classificação", one falling number a club can only be the points.
  const short = isRanking ? rowsOfWidth(1) : [];
  const falls = short.every(
    ({ cells }, at) => cells.length === 1 && Number(cells[0]) <= Number(short[at - 1]?.cells[0] ?? cells[0]),
  );
  return short.length > 2 && falls ? tablesOf(short, ['points'], true) : [];
}
