import { type Heading, parseHeading, roundMention } from '../headings';
import { NO_MOMENT, parseMoment } from '../moments';
import type { SourceLine } from '../reading';
import { restingIn } from '../remarks';
import { type CleanLine, cleanLine, LONGEST_LINE, trimPunctuation } from './clean-line';
import { type Split, splitsOf } from './splits';
import { joinStacked } from './stacked';

/** One thing that a line says. A line such as "Jornada 3: A 2-1 B; C 0-0 D" makes three. */
export interface Entry extends CleanLine {
  readonly heading: Heading | null;
  /** A round named at the end: that of this match alone or, if the line is no match, of those below. */
  readonly closingHeading?: Heading;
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

/** Where nothing but gaps parts the clubs, the gaps are what a results page had for columns. */
function gappedSplits({ text, clean }: CleanLine): Split[] {
  if (!/\S {2,}\S/.test(text) || / (?:-|x|vs?) |\d-\d+ \D/.test(clean)) return [];
  const splits = splitsOf(cleanLine(text.replace(/ {2,}/g, '\t')));
  return splits.filter(({ score }) => score).map((split) => ({ ...split, trimming: split.trimming + 5 }));
}

function entriesIn(source: CleanLine): Entry[] {
  const blank: Entry = { ...source, heading: null, resting: [], splits: [] };
  if (source.text.length > LONGEST_LINE) return [blank];
  const matchesIn = (text: string): Entry[] =>
    listed(text).map((clean) => {
      const resting = clean.match(ANY_SCORE) ? [] : restingIn(clean);
      const splits = [...splitsOf(clean), ...(clean === source.clean ? gappedSplits(source) : [])];
      return { ...blank, clean, resting, splits: resting.length > 0 ? [] : splits };
    });

  const heading = parseHeading(source.clean);
  const mention = roundMention(source.clean);
  if (!heading) return matchesIn(source.clean);
  if (!mention) return [{ ...blank, heading }];

  // What is left beside the round may be a match; if it is not, the line is a heading and no more.
  const { before, after } = mention;
  const isAfter = / (?:-|x|vs?) |\d.*\p{L}|\p{L}.*\d/iu.test(after.slice(3, 300));
  const rest = isAfter ? after : before.replace(/\([^()]*$/, '');
  const matches = matchesIn(trimPunctuation(rest));
  if (!matches.some(({ splits, resting }) => splits.length + resting.length > 0) || parseMoment(rest)) {
    return [{ ...blank, heading }];
  }
  return isAfter
    ? [
        {
          ...blank,
          heading: { ...heading, ...NO_MOMENT, inPassing: heading.inPassing && /\p{Ll}{3}/u.test(before) },
        },
        ...matches,
      ]
    : matches.map((match) => ({ ...match, closingHeading: heading }));
}

/** RSSSF lets a long note in square brackets run on beside the matches below. */
function withWholeNotes(lines: readonly SourceLine[]): SourceLine[] {
  const whole = [...lines];
  lines.forEach(({ line, text }, index) => {
    const opened = text.lastIndexOf('[');
    if (opened < 10 || text.includes(']', opened)) return;
    const below = lines.slice(index + 1, index + 5);
    const count = below.findIndex((other) => /[[\]]/.test(other.text.slice(0, LONGEST_LINE))) + 1;
    if (count === 0 || below[count - 1]?.text.includes('[')) return;
    const rest = below.slice(0, count).map((other, step) => {
      const gap = other.text.lastIndexOf('  ', opened + 2);
      whole[index + 1 + step] = { line: other.line, text: other.text.slice(0, Math.max(gap, 0)) };
      return other.text.slice(Math.max(gap, 0)).trim();
    });
    whole[index] = { line, text: [text, ...rest].join(' ') };
  });
  return whole;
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
  const cleaned = withWholeNotes(lines)
    .map((line) => ({ ...line, clean: line.text.length > LONGEST_LINE ? '?' : cleanLine(line.text) }))
    .filter(({ clean }) => clean !== '');
  return joinStacked(withoutNumbering(cleaned)).flatMap(entriesIn);
}
