import { parseHeading } from '../headings';
import type { CleanLine } from './clean-line';
import { LIKENESS, likenessOf } from './likeness';

/**
 * How results pages stack a match when copied. N is a name, G one club's goals, S a score, V an "x",
 * T a kick-off, D a date, and M a date with its kick-off.
 */
const LAYOUTS = [
  /N(?:S|GV?G|V|T)N(?![GS]{2})/g,
  /NN(?:GG|S)(?!G)|(?<=[TM])NN(?![NGS])/g,
  /(?<=^|[^G]|NGNG)NGNG(?!G)/g,
];
const FIGURE_ALONE = /^(?:\d\d?(?: ?[-x:h] ?\d\d?)?|x|vs?\.?)$|^[\d./]{5,10} \d\d:\d\d$/i;

function letterFor({ clean }: CleanLine): string {
  if (clean.length > 60) return '.';
  if (/^\d\d?$/.test(clean)) return 'G';
  if (/^\d\d? ?[-x] ?\d\d?$|^\d\d? ?: ?\d$/i.test(clean)) return 'S';
  if (/^(?:x|vs?\.?|:)$/i.test(clean)) return 'V';
  const heading = /^\d\.?º/.test(clean) ? null : parseHeading(clean);
  if (!heading) return likenessOf(clean) >= LIKENESS.capitalised ? 'N' : '.';
  if (heading.round !== undefined) return '.';
  return heading.date ? (heading.time ? 'M' : 'D') : heading.time ? 'T' : '.';
}

function joined(lines: readonly CleanLine[], letters: string): CleanLine {
  const texts = (wanted: string): string[] =>
    lines.flatMap(({ clean }, at) => (wanted.includes(letters.charAt(at)) ? clean : []));
  const [home, away] = texts('N');
  const moments = texts('DMT').map((moment) => ` (${moment})`);
  return {
    line: lines[0]?.line ?? 0,
    text: lines.map(({ clean }) => clean).join(' '),
    clean: `${home} ${texts('S')[0] ?? (texts('G').join('-') || 'x')} ${away}${moments.join('')}`,
  };
}

/** Puts each match that is spread over several lines on one, if the text keeps to one way of doing so. */
export function joinStacked(all: readonly CleanLine[]): readonly CleanLine[] {
  if (!all.some(({ clean }) => FIGURE_ALONE.test(clean))) return all;
  // A crest's description repeats the name of its club.
  const lines = all.filter((line, at) => line.clean !== all[at - 1]?.clean || letterFor(line) !== 'N');
  const letters = lines.map(letterFor).join('');
  const [best = [], second = []] = LAYOUTS.map((layout) => [...letters.matchAll(layout)]).sort(
    (a, b) => b.length - a.length,
  );
  if (best.length === second.length) return all;

  // With no date above the first match and one below the last, each date follows its match.
  const datesFollow =
    !/[DM]/.test(letters.slice(0, best[0]?.index)) && /[DM]/.test(letters.slice(best.at(-1)?.index));
  const lengths = new Map(best.map(({ index, 0: found }) => [index, found.length]));
  const result: CleanLine[] = [];
  for (let at = 0; at < lines.length; ) {
    let end = at + (lengths.get(at) ?? 1);
    while (datesFollow && end > at + 1 && end < at + 8 && /[DMT]/.test(letters.charAt(end))) end++;
    const group = lines.slice(at, end);
    result.push(...(group.length > 1 ? [joined(group, letters.slice(at, end))] : group));
    at = end;
  }
  return result;
}
