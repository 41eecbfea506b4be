import { WORD_LIMITS, type WordProblem, wordProblem } from '../../core/hangman/game';
import { foldText, tidyName } from '../../core/names';
import { fail, ok, type Result } from '../../core/result';
import { joinQuotedLines } from '../delimited';
import { looksLikeText, splitLines } from '../text';
import { LIST_LIMITS, type ListedWord } from './listed-words';
import { columnsOf, parseRow, splitAll, trimCell, type WordRow } from './rows';
import { findShape, type ListLayout, type ListShape } from './shape';
import { type BrokenJson, linesOfJson } from './structured';

/** A line, or one of its cells, as it was understood. */
export interface ListEntry extends ListedWord {
  readonly line: number;
  /** Why it is left out; null for a word to play. */
  readonly skip: WordProblem | 'heading' | 'repeated' | null;
}

export interface WordList {
  readonly entries: readonly ListEntry[];
  /** How lines of several cells were read; null if there were none. */
  readonly layout: ListLayout | null;
}

interface ReadingOptions {
  /** Overrides the guess. */
  readonly layout?: ListLayout;
  /** Lines whose meaning is settled, as those of a list that is being edited are. */
  readonly known?: ReadonlyMap<string, ListedWord>;
}

export type ListProblem = 'too-big' | 'not-text' | 'empty' | 'too-many-words' | BrokenJson;

export type ListReading = Result<WordList, ListProblem>;

const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 500;
/** How many earlier clues of one word a repeat is compared with, which keeps the reading linear. */
const MOST_ALIKE = 8;
const STEP_CHARACTERS = 15_000;
const LAST_TWO = /^([^()]+?) (?:e|and) ([^()]+)$/;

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
  const words = cells.slice(group.length).flatMap(splitAll);
  // "gato, cão e rato" ends as a sentence does.
  const last = words.length > 1 ? LAST_TWO.exec(words.at(-1) ?? '') : null;
  return (last ? [...words.slice(0, -1), ...last.slice(1)] : words).map((cell) => withClue(cell, group));
}

function isWordAndClue(line: string): boolean {
  const start = line.slice(0, SAMPLE_WIDTH);
  const { cells, separator } = parseRow(start);
  return (
    start === line &&
    separator === '-' &&
    (cells.length === 2 || cells.some((cell) => cell.split(' ').length > 3))
  );
}

/** A list that is all on one long line is given a line for each word, so that it too is read in steps. */
function linesOf(text: string, { known }: ReadingOptions): { lines: string[]; isOneLine: boolean } {
  const lines = known ? splitLines(text) : joinQuotedLines(splitLines(text));
  const whole = text.trim();
  const isOneLine =
    whole.length > WORD_LIMITS.longest &&
    !/[\n\r:(]/.test(whole) &&
    !isWordAndClue(whole) &&
    !known?.has(whole);
  if (!isOneLine) return { lines, isOneLine };
  const separator = [/[\t;,|]| - /, / /].find((candidate) => candidate.test(whole));
  return { lines: separator ? whole.split(separator) : lines, isOneLine };
}

/** Letters that are the same under their accents make another word if it has its own clue, or other accents: avó, avô. */
function repeats(listed: ListedWord, earlier: ListedWord): boolean {
  const others = [...earlier.word.toLowerCase()];
  // An accent that is only missing is a slip.
  const clashes = (letter: string, at: number): boolean =>
    letter !== others[at] && !/[a-z]/.test(letter + others[at]);
  if ([...listed.word.toLowerCase()].some(clashes)) return false;
  return listed.clue === '' || foldText(listed.clue) === foldText(earlier.clue);
}

function shapeOf(lines: readonly string[], { layout, known }: ReadingOptions): ListShape {
  const sample = lines.slice(0, SAMPLE_LINES);
  const guessed = findShape(sample.map((line) => parseRow(line.slice(0, SAMPLE_WIDTH))));
  const shape = { ...guessed, layout: layout ?? guessed.layout };
  // A word of the list that is being edited is no header, and so names no columns.
  return known?.has(lines[shape.start - 1] ?? '') ? { ...shape, start: 0, table: undefined } : shape;
}

/** Reads a list as people write them, pausing now and then to yield the share done. */
export function* readWordList(typed: string, options: ReadingOptions = {}): Generator<number, ListReading> {
  if (typed.length > LIST_LIMITS.bytes) return fail('too-big');
  const plain = linesOfJson(typed);
  if (!plain.ok) return plain;
  const text = plain.value;
  if (!looksLikeText(text) || /^\s*(?:\{\\rtf|%PDF|<[!?a-z])/i.test(text.slice(0, 100)))
    return fail('not-text');
  const { lines, isOneLine } = linesOf(text, options);
  const shape = shapeOf(lines, options);

  const entries: ListEntry[] = [];
  const alike = new Map<string, ListedWord[]>();
  let words = 0;
  let hasCells = false;
  let sincePause = 0;
  const skipOf = (listed: ListedWord): ListEntry['skip'] => {
    const problem = wordProblem(listed.word);
    if (problem) return problem;
    const key = foldText(listed.word);
    const earlier = alike.get(key) ?? [];
    if (earlier.some((other) => repeats(listed, other))) return 'repeated';
    alike.set(key, [listed, ...earlier.slice(0, MOST_ALIKE)]);
    words++;
    return null;
  };
  for (const [index, written] of lines.entries()) {
    sincePause += written.length + 1;
    if (sincePause > STEP_CHARACTERS) {
      sincePause = 0;
      yield index / lines.length;
    }
    if (!/[\p{L}\d]/u.test(written)) continue;
    const line = isOneLine ? 1 : index + 1;
    const whole = (): string => tidyName(written.slice(0, WORD_LIMITS.clue));
    const known = options.known?.get(written);
    if (known) {
      skipOf(known);
      entries.push({ ...known, line, skip: null });
      continue;
    }
    const row = parseRow(written);
    const isHeading = row.isHeading || index < shape.start || shape.titles.has(index);
    if (row.cells.length === 0) entries.push({ word: whole(), clue: '', line, skip: 'characters' });
    else if (isHeading) {
      const { word, clue } = withClue(
        trimCell(row.cells[0]?.replace(/^[#/]+/, '') ?? ''),
        row.cells.slice(1),
      );
      entries.push({ word: word || whole(), clue, line, skip: 'heading' });
    } else {
      hasCells ||= row.cells.length > 1;
      for (const listed of wordsIn(row, shape))
        entries.push({ word: listed.word || whole(), clue: listed.clue, line, skip: skipOf(listed) });
    }
    if (words > LIST_LIMITS.words) return fail('too-many-words');
  }
  return entries.length === 0 ? fail('empty') : ok({ entries, layout: hasCells ? shape.layout : null });
}
