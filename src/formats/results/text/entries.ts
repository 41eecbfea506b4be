import { type Heading, parseHeading, roundMention } from '../headings';
import type { SourceLine } from '../reading';
import { restingIn } from '../remarks';
import { cleanLine, LONGEST_LINE, trimPunctuation } from './clean-line';
import { type Split, splitsOf } from './splits';
import { joinStacked } from './stacked';

export interface CleanLine extends SourceLine {
  readonly clean: string;
}

/** One thing that a line says. A line such as "Jornada 3: A 2-1 B; C 0-0 D" makes three. */
export interface Entry extends CleanLine {
  readonly heading: Heading | null;
  readonly resting: readonly string[];
  readonly splits: readonly Split[];
}

const ANY_SCORE = /\d ?[-x:] ?\d/gi;

/** The matches of a line that lists several. */
function listed(text: string): string[] {
  if ((text.match(ANY_SCORE)?.length ?? 0) < 2) return [text];
  for (const separator of [/; ?/, / [|/] /, /, (?!\d\d? ?[-x:] ?\d)/]) {
    const pieces = text.split(separator);
    const isMatch = (piece: string): boolean =>
      restingIn(piece).length > 0 || splitsOf(piece).some(({ score, remark }) => score ?? remark);
    if (pieces.length > 1 && pieces.every(isMatch)) return pieces;
  }
  return [text];
}

function entriesIn(source: CleanLine): Entry[] {
  const blank: Entry = { ...source, heading: null, resting: [], splits: [] };
  const matchesIn = (text: string): Entry[] =>
    listed(text).map((clean) => {
      const resting = clean.match(ANY_SCORE) ? [] : restingIn(clean);
      // Where only gaps part the clubs, they are what a results page had for columns.
      const spaced =
        clean === source.clean && /\S {2,}\S/.test(source.text) && !/ (?:-|x|vs?) |\d-\d+ \D/.test(clean);
      const splits = [...splitsOf(clean), ...(spaced ? gappedSplits(source.text) : [])];
      return { ...blank, clean, resting, splits: resting.length > 0 ? [] : splits };
    });

  const mention = roundMention(source.clean);
  if (mention) {
    const { round, before, after } = mention;
    const rest = trimPunctuation(/[\p{L}\d]/u.test(after) ? after : before);
    const matches = parseHeading(rest) ? [] : matchesIn(rest);
    const heading = { round, date: null, time: null, inPassing: false };
    if (matches.some(({ splits }) => splits.length > 0)) {
      // Whether the rest is a match is settled later; if not, the whole line may still be a heading.
      return [
        {
          ...blank,
          clean: '',
          heading: { ...(parseHeading(source.clean) ?? heading), date: null, time: null },
        },
        ...matches,
      ];
    }
  }
  const heading = parseHeading(source.clean);
  return heading ? [{ ...blank, heading }] : matchesIn(source.clean);
}

function gappedSplits(raw: string): Split[] {
  return splitsOf(cleanLine(raw.replace(/ {2,}/g, '\t'))).map((split) => ({
    ...split,
    trimming: split.trimming + 5,
  }));
}

/** "1. " before a match is dropped only in a numbered list: alone, it may begin "1. FC Köln". */
function withoutNumbering(lines: readonly CleanLine[]): CleanLine[] {
  const found = lines.map(({ clean }) => /^(\d{1,5})(?:\.| -|:| \|) (?=\D|\d\.?º)/.exec(clean));
  return lines.map((line, index) => {
    const [prefix, number] = found[index] ?? [];
    const isListed = [-1, 1].some((step) => Number(found[index + step]?.[1]) === Number(number) + step);
    return prefix && isListed && !roundMention(line.clean.slice(0, 16))
      ? { ...line, clean: line.clean.slice(prefix.length) }
      : line;
  });
}

export function entriesOf(lines: readonly SourceLine[]): Entry[] {
  const cleaned = lines
    .map((line) => ({ ...line, clean: line.text.length > LONGEST_LINE ? '?' : cleanLine(line.text) }))
    .filter(({ clean }) => clean !== '');
  return joinStacked(withoutNumbering(cleaned)).flatMap(entriesIn);
}
