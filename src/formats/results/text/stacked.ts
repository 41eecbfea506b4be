import { parseHeading } from '../headings';
import type { CleanLine } from './clean-line';
import { LIKENESS, likenessOf } from './likeness';

/** How results pages stack a match when copied: N a name, G one club's goals, S a score, V "x" or "vs". */
const LAYOUTS = [/N(?:S|GV?G|V)N(?![GS]{2})/g, /NN(?:GG|S)(?!G)/g, /(?<!G)(?:NGNG)+(?!G)/g];

function letterFor({ clean }: CleanLine): string {
  if (clean.length > 60) return '.';
  if (/^\d\d?$/.test(clean)) return 'G';
  if (/^\d\d? ?[-x] ?\d\d?$|^\d\d? ?: ?\d$/i.test(clean)) return 'S';
  if (/^(?:x|vs?\.?|:)$/i.test(clean)) return 'V';
  const isHeading = !/^\d\.?º/.test(clean) && parseHeading(clean) !== null;
  return !isHeading && likenessOf(clean) >= LIKENESS.capitalised ? 'N' : '.';
}

function joined(lines: readonly CleanLine[], letters: string): CleanLine {
  const texts = (letter: string): string[] =>
    lines.flatMap(({ clean }, at) => (letters[at] === letter ? clean : []));
  const [home, away] = texts('N');
  return {
    line: lines[0]?.line ?? 0,
    text: lines.map(({ clean }) => clean).join(' '),
    clean: `${home} ${texts('S')[0] ?? (texts('G').join('-') || 'x')} ${away}`,
  };
}

/** Puts each match that is spread over several lines on one, if the text keeps to one way of doing so. */
export function joinStacked(all: readonly CleanLine[]): readonly CleanLine[] {
  if (!all.some(({ clean }) => /^(?:\d\d?(?: ?[-x:] ?\d\d?)?|x|vs?\.?)$/i.test(clean))) return all;
  // A crest's description repeats the name of its club.
  const lines = all.filter(
    (line, index) => line.clean !== all[index - 1]?.clean || !/\p{L}{2}/u.test(line.clean),
  );
  const letters = lines.map(letterFor).join('');
  const [best = [], second = []] = LAYOUTS.map((layout) =>
    [...letters.matchAll(layout)].flatMap(({ index, 0: found }) =>
      found.startsWith('NGNG')
        ? Array.from({ length: found.length / 4 }, (_, count) => [index + count * 4, 4] as const)
        : [[index, found.length] as const],
    ),
  ).sort((a, b) => b.length - a.length);
  if (best.length === second.length) return all;

  const lengths = new Map(best);
  const result: CleanLine[] = [];
  for (let at = 0; at < lines.length; ) {
    const end = at + (lengths.get(at) ?? 1);
    const group = lines.slice(at, end);
    result.push(...(group.length > 1 ? [joined(group, letters.slice(at, end))] : group));
    at = end;
  }
  return result;
}
