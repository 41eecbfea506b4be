import Papa from 'papaparse';

/** CSV that Excel opens as it is: a byte-order mark for the accents, and formulas and scores kept as text. */
export function makeCsv(rows: readonly (readonly (string | number)[])[], locale: string): string {
  // Where the comma is the decimal mark, Excel expects semicolons between cells.
  const delimiter = (1.5).toLocaleString(locale).includes(',') ? ';' : ',';
  return `\ufeff${Papa.unparse([...rows], { delimiter, escapeFormulae: /^'*(?:[=+\-@\t\r]|\d\d? ?- ?\d\d?$)/ })}\r\n`;
}
