import { type Heading, parseHeading, roundMention } from '../headings';
import { NO_MOMENT, parseMoment } from '../moments';
import type { SourceLine } from '../reading';
import { restingIn } from '../remarks';
import { type CleanLine, cleanLine, LONGEST_LINE, trimPunctuation } from './clean-line';
import { type Split, splitsOf } from './splits';
import { joinStacked } from './stacked';

/** One thing that a line says. A line such as "Jornada 3: A 2-1 B; C 0-0 D" makes three. */
export interface MatchLine extends CleanLine {
  readonly heading: Heading | null;
  /** As in "Jogo em atraso: A 2-1 B": it holds for this match alone or, if the line is no match, for those below. */
  readonly ownHeading?: Heading;
  readonly resting: readonly string[];
  readonly splits: readonly Split[];
}

const ANY_SCORE = /\d ?[-x:] ?\d/gi;

/** The matches of a line that lists several. */
function listed(text: string): string[] {
  if ((text.match(ANY_SCORE)?.length ?? 0) < 2) return [text];
  for (const separator of [/; ?/, / [|/] /, /, (?!\d\d? ?[-x:] ?\d)/, /(?<=\p{Ll}{2})\. /u, / (?:e|and) /]) {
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

/** What is left of a heading's line, which may be a match, and whether the heading holds for the lines below. */
function besideHeading(line: string, heading: Heading): { rest: string; headsOthers: boolean } {
  const mention = roundMention(line);
  if (!mention)
    return { rest: heading.round === null ? line.replace(/^.*?(?:: |$)/, '') : '', headsOthers: false };
  const { before, after } = mention;
  if (!/ (?:-|x|vs?) |\d.*\p{L}|\p{L}.*\d/iu.test(after.slice(3, 300))) {
    return { rest: before.replace(/\([^()]*$/, ''), headsOthers: false };
  }
  const isInPassing = heading.inPassing && /\p{Ll}{3}/u.test(before);
  return { rest: after, headsOthers: !isInPassing && !/atras|antecip|adiad/i.test(before) };
}

function entriesIn(source: CleanLine): MatchLine[] {
  const blank: MatchLine = { ...source, heading: null, resting: [], splits: [] };
  if (source.text.length > LONGEST_LINE) return [blank];
  const matchesIn = (text: string): MatchLine[] =>
    listed(text).map((clean) => {
      const resting = clean.match(ANY_SCORE) ? [] : restingIn(clean);
      const splits = [...splitsOf(clean), ...(clean === source.clean ? gappedSplits(source) : [])];
      return { ...blank, clean, resting, splits: resting.length > 0 ? [] : splits };
    });

  const heading = parseHeading(source.clean);
  // In openfootball text, this is a comment.
  if (!heading) return /^\s{0,20}# /.test(source.text) ? [blank] : matchesIn(source.clean);

  const { rest, headsOthers } = besideHeading(source.clean, heading);
  const matches = parseMoment(rest) ? [] : matchesIn(trimPunctuation(rest));
  if (!matches.some(({ splits, resting }) => splits.length + resting.length > 0))
    return [{ ...blank, heading }];
  if (!headsOthers) return matches.map((match) => ({ ...match, ownHeading: heading }));
  return [{ ...blank, heading: { ...heading, ...NO_MOMENT, inPassing: false } }, ...matches];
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

export function matchLinesOf(lines: readonly SourceLine[]): MatchLine[] {
  const cleaned = withWholeNotes(lines)
    .map((line) => ({ ...line, clean: line.text.length > LONGEST_LINE ? '?' : cleanLine(line.text) }))
    .filter(({ clean }) => clean !== '');
  return joinStacked(withoutNumbering(cleaned)).flatMap(entriesIn);
}
