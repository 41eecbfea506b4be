import { foldText, tidyName } from '../../../core/names';
import { joinQuotedLines, splitCells } from '../../delimited';
import { parseMoment } from '../moments';
import type { SourceLine } from '../reading';
import { remarkIn } from '../remarks';

/** A row of a spreadsheet that is not blank. Its cells are tidy text; dates are YYYY-MM-DD. */
export interface Row extends SourceLine {
  readonly cells: readonly string[];
}

export const MOST_COLUMNS = 200;
const ROWS_SAMPLED = 120;
const LONGEST_CELL = 300;

export function rowOf(source: SourceLine, cells: readonly string[]): Row[] {
  // An apostrophe or ="..." is how a CSV tells Excel that a cell is text.
  const tidy = (cell: string): string =>
    cell &&
    tidyName(cell.slice(0, LONGEST_CELL)).replace(/^'(?='*(?:[=+\-@]|\d\d? ?- ?\d\d?$))|^="(.*)"$/, '$1');
  const kept = cells.slice(0, MOST_COLUMNS).map(tidy);
  return kept.some(Boolean) ? [{ line: source.line, text: source.text, cells: kept }] : [];
}

export function delimitedRows(lines: readonly SourceLine[], delimiter: string): Row[] {
  const texts = joinQuotedLines(lines.map(({ text }) => text));
  return lines.flatMap((source, at) => rowOf(source, splitCells(texts[at] ?? '', delimiter, MOST_COLUMNS)));
}

/** What a column mostly holds: a Name, an Integer, a Score, a Date, a Time, a Remark, an X between clubs, or nothing. */
export type Kind = 'N' | 'I' | 'S' | 'D' | 'T' | 'R' | 'X' | '';

/** A whole number in any of a spreadsheet's formats: "2,00", "2E+00", or a negative "(2)". */
export function integerIn(cell: string): number | null {
  const plain = cell
    .normalize('NFKC')
    .replace(/^[−–] ?/, '-')
    .replace(/^\((\d+)\)$|^(\d+)-$/, '-$1$2');
  const number = /^[+-]?\d{1,9}(?:[.,]0{1,2}|(?:[.,]\d+)?e\+?\d\d?)?$/i.test(plain)
    ? Number(plain.replace(',', '.'))
    : Number.NaN;
  return Number.isSafeInteger(number) ? number || 0 : null;
}

export function scoreInCell(cell: string): [number, number] | null {
  const found = /^\(?(\d{1,3})(?: ?[\p{Pd}−x×:] ?| a )(\d{1,3})\)?(?:$|[ *(])/iu.exec(cell);
  return found && !parseMoment(cell) ? [Number(found[1]), Number(found[2])] : null;
}

/** What people put in a cell to say that there is nothing yet. */
export function isPlaceholder(cell: string): boolean {
  return /^(?:[\p{Pd}−?_.: x×]{0,7}|vs?\.?|n\/?[ad]|#n\/[ad]|nan|null|none|tb[acd]|a (?:definir|designar|marcar|confirmar)|por (?:jogar|definir|marcar|realizar)|agendado)$/iu.test(
    cell,
  );
}

export function kindOf(cell: string): Kind {
  if (isPlaceholder(cell)) return /^(?:x|vs?\.?|×)$/i.test(cell) ? 'X' : '';
  if (integerIn(cell) !== null) return 'I';
  if (scoreInCell(cell)) return 'S';
  const moment = parseMoment(cell);
  if (moment) return moment.date ? 'D' : moment.time ? 'T' : '';
  if (remarkIn(cell)) return 'R';
  return /\p{L}/u.test(cell) ? 'N' : '';
}

export function columnKinds(rows: readonly Row[]): Kind[] {
  const sample = rows.slice(0, ROWS_SAMPLED).filter(({ cells }) => cells.filter(Boolean).length > 1);
  const width = Math.max(0, ...sample.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, column) => {
    const counts = new Map<Kind, number>();
    for (const kind of sample.map(({ cells }) => kindOf(cells[column] ?? ''))) {
      // "Adiado" and "x" stand in for figures, so a few figures outweigh them.
      if (kind) counts.set(kind, (counts.get(kind) ?? 0) + (kind === 'R' || kind === 'X' ? 0.001 : 1));
    }
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
  });
}

/** A header as plain words: "Golos (Casa)", "golos_casa" and "GolosCasa" are all "golos casa". */
export function headerWords(cell: string): string {
  const spaced = cell.slice(0, 60).replace(/\p{Ll}(?=\p{Lu}\p{Ll})|\p{L}(?=\d)/gu, '$& ');
  const words = foldText(spaced.replaceAll('.', '')).match(/[a-z]+|\d+/g) ?? [];
  return words.filter((word) => !/^(?:d[aeo]s?|em|of|the|no)$/.test(word)).join(' ');
}

export function isSameRow(a: Row, b: Row): boolean {
  return a.cells.every((cell, column) => cell === (b.cells[column] ?? ''));
}
