import Papa from 'papaparse';
import { tidyName } from '../../../core/names';
import type { SourceLine } from '../reading';
import { MOST_COLUMNS, type Row } from './grid';

export const DELIMITERS = ['\t', ';', ',', '|'] as const;
const LONGEST_CELL = 300;

export function rowOf(source: SourceLine, cells: readonly string[]): Row[] {
  // An apostrophe or ="..." is how a CSV tells Excel that a cell is text.
  const tidy = (cell: string): string =>
    cell &&
    tidyName(cell.slice(0, LONGEST_CELL)).replace(/^'(?='*(?:[=+\-@]|\d\d? ?- ?\d\d?$))|^="(.*)"$/, '$1');
  const kept = cells.slice(0, MOST_COLUMNS).map(tidy);
  return kept.some(Boolean) ? [{ line: source.line, text: source.text, cells: kept }] : [];
}

const MOST_LINES_IN_ROW = 8;

function parseRecord(text: string, delimiter: string): string[] | null {
  // Papa takes a quote for one only at the very start of a cell.
  const record = text.replace(/("[^"]*")|(?<=^|[\t;,|]) {1,20}(?=")/g, '$1');
  const { data, errors } = Papa.parse<string[]>(record, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? (data[0] ?? null) : null;
}

/** Row by row, so that each has its line number and a stray quote cannot swallow the rest of the file. */
export function delimitedRows(lines: readonly SourceLine[], delimiter: string): Row[] {
  const rows: Row[] = [];
  let next = 0;
  lines.forEach((source, index) => {
    if (index < next) return;
    let cells: string[] | null = null;
    for (let count = 1; !cells && source.text.includes('"') && count <= MOST_LINES_IN_ROW; count++) {
      const texts = lines.slice(index, index + count).map(({ text }) => text);
      cells = parseRecord(texts.join('\n'), delimiter);
      if (cells) next = index + count;
      else if (count > 1 && texts.at(-1)?.includes('"')) break;
    }
    rows.push(...rowOf(source, cells ?? source.text.split(delimiter, MOST_COLUMNS)));
  });
  return rows;
}
