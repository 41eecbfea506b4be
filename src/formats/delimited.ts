import Papa from 'papaparse';

export const DELIMITERS = ['\t', ';', ',', '|'];
const MOST_LINES_IN_ROW = 8;

function parseRow(text: string, delimiter: string): string[] | undefined {
  // Papa takes a quote for one only at the very start of a cell.
  const row = text.replace(/("[^"]*")|(^|[\t;,|]) {1,20}(?=")/g, '$1$2');
  const { data, errors } = Papa.parse<string[]>(row, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? data[0] : undefined;
}

/** One line at a time, so that a stray quote cannot swallow the rest of the file. */
export function splitCells(line: string, delimiter: string, most?: number): string[] {
  return (line.includes('"') && parseRow(line, delimiter)) || line.split(delimiter, most);
}

function hasLoneQuote(line: string): boolean {
  return line.includes('"') && line.split('"').length % 2 === 0;
}

/** A spreadsheet quotes a cell that has line breaks. Its lines become one, and blank ones keep the numbering. */
export function joinQuotedLines(lines: readonly string[]): string[] {
  const joined = [...lines];
  joined.forEach((line, index) => {
    if (!hasLoneQuote(line)) return;
    const end = index + 2 + joined.slice(index + 1, index + MOST_LINES_IN_ROW).findIndex(hasLoneQuote);
    const row = joined.slice(index, end).join('\n');
    if (
      !DELIMITERS.some((delimiter) => row.includes(delimiter) && parseRow(row, delimiter)?.[1] !== undefined)
    )
      return;
    joined[index] = row.replaceAll('\n', ' ');
    joined.fill('', index + 1, end);
  });
  return joined;
}
