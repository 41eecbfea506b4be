import { WORD_LIMITS, type WordProblem, wordProblem } from '../../core/hangman/game';
import { foldText, tidyName } from '../../core/names';
import { fail, ok, type Result } from '../../core/result';
import { decodeText } from '../decode-text';
import { joinQuotedLines } from '../delimited';
import { looksLikeText, splitLines } from '../text';
import { columnsOf, parseRow, splitAll, trimCell, type WordRow } from './rows';
import { findShape, type ListLayout, type ListShape } from './shape';
import { tableOfJson } from './structured';

export const LIST_LIMITS = { bytes: 10_000_000, words: 300_000, lists: 20 };

export interface ListedWord {
  readonly word: string;
  readonly clue: string;
}

export interface Skipped {
  readonly line: number;
  readonly text: string;
  readonly why: WordProblem | 'heading' | 'repeated';
}

export interface WordList {
  readonly words: readonly ListedWord[];
  /** The first of the lines and cells that gave no word. */
  readonly skipped: readonly Skipped[];
  readonly skippedCount: number;
  /** How lines of several cells were read; null if there were none. */
  readonly layout: ListLayout | null;
}

export type ListProblem = 'too-big' | 'not-text' | 'empty' | 'too-many-words';

export type ListReading = Result<WordList, ListProblem>;

const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 500;
const SKIPS_KEPT = 100;
const STEP_CHARACTERS = 15_000;

/** "banana (amarela)" is a word and a clue. */
function withClue(cell: string, others: readonly string[]): ListedWord {
  const open = cell.indexOf('(');
  const clues = open > 0 ? [cell.slice(open + 1).replace(')', ''), ...others] : others;
  return {
    word: (open > 0 ? trimCell(cell.slice(0, open)) : cell).replace(/[‐‑–]/g, '-'),
    clue: clues.join(' · ').slice(0, WORD_LIMITS.clue),
  };
}

function wordsIn({ line, cells, separator }: WordRow, { layout, table }: ListShape): ListedWord[] {
  if (layout === 'clues' && table && separator) {
    const columns = columnsOf(line, table.separator);
    return [
      withClue(
        columns[table.word] ?? '',
        table.clues.flatMap((column) => columns[column] || []),
      ),
    ];
  }
  if (layout === 'clues') return [withClue(cells[0] ?? '', cells.slice(1))];
  const group = separator === ':' && cells.length > 1 ? cells.slice(0, 1) : [];
  return cells
    .slice(group.length)
    .flatMap(splitAll)
    .map((cell) => withClue(cell, group));
}

/** A list that is all on one long line is given a line for each word, so that it too is read in steps. */
function linesOf(text: string): { lines: string[]; isOneLine: boolean } {
  const lines = joinQuotedLines(splitLines(text));
  const whole = text.trim();
  const isOneLine = whole.length > WORD_LIMITS.longest && !/[\n\r:(]/.test(whole);
  if (!isOneLine) return { lines, isOneLine };
  const separator = [/[\t;,|]| - /, / /].find((candidate) => candidate.test(whole));
  return { lines: separator ? whole.split(separator) : lines, isOneLine };
}

/** Reads a list as people write them, pausing now and then to yield the share done. `layout` overrides the guess. */
export function* readWordList(bytes: Uint8Array, layout?: ListLayout): Generator<number, ListReading> {
  if (bytes.length > LIST_LIMITS.bytes) return fail('too-big');
  const text = tableOfJson(decodeText(bytes));
  if (!looksLikeText(text) || /^\s*(?:\{\\rtf|%PDF|<[!?a-z])/i.test(text.slice(0, 100)))
    return fail('not-text');
  const { lines, isOneLine } = linesOf(text);
  const guessed = findShape(
    lines.slice(0, SAMPLE_LINES).map((line) => parseRow(line.slice(0, SAMPLE_WIDTH))),
  );
  const shape = { ...guessed, layout: layout ?? guessed.layout };

  const words = new Map<string, ListedWord>();
  const skipped: Skipped[] = [];
  let skippedCount = 0;
  let hasCells = false;
  let sincePause = 0;
  for (const [index, line] of lines.entries()) {
    sincePause += line.length + 1;
    if (sincePause > STEP_CHARACTERS) {
      sincePause = 0;
      yield index / lines.length;
    }
    if (line.trim() === '') continue;
    const skip = (what: string, why: Skipped['why']): void => {
      if (++skippedCount > SKIPS_KEPT) return;
      skipped.push({ line: isOneLine ? 1 : index + 1, text: tidyName(what.slice(0, WORD_LIMITS.clue)), why });
    };
    const row = parseRow(line);
    if (row.cells.length === 0) {
      if (/[\p{L}\d]/u.test(line)) skip(line, 'characters');
    } else if (row.isHeading || index < shape.start) {
      skip(line, 'heading');
    } else {
      hasCells ||= row.cells.length > 1;
      for (const listed of wordsIn(row, shape)) {
        const key = foldText(listed.word);
        const why = wordProblem(listed.word) ?? (words.has(key) ? 'repeated' : null);
        if (why) skip(listed.word || line, why);
        else if (words.set(key, listed).size > LIST_LIMITS.words) return fail('too-many-words');
      }
    }
  }
  if (words.size + skippedCount === 0) return fail('empty');
  return ok({ words: [...words.values()], skipped, skippedCount, layout: hasCells ? shape.layout : null });
}
