import { LIMITS } from '../../../core/league/limits';
import { categoriesOf } from '../../../core/league/reconcile/sections';
import type { Findings } from '../found-matches';
import { roundIn } from '../grid/cells';
import { isSectionHeading } from './headings';
import { inParts, type Part, sharesClubs, together } from './parts';

interface SheetPart extends Part {
  readonly sheets: readonly string[];
  readonly isRound: boolean;
}

/** Two sheets that both have a pair's match, or both have a table, are not halves of one season. */
function overlap(a: Findings, b: Findings): boolean {
  const keyOf = ({ home, away, round }: Findings['matches'][number]): string => `${home}\n${away}\n${round}`;
  const held = new Set(a.matches.map(keyOf));
  return (
    (a.tables.length > 0 && b.tables.length > 0) ||
    b.matches.filter((match) => held.has(keyOf(match))).length > b.matches.length / 4
  );
}

function partsOfSheet(name: string, found: Findings): SheetPart[] {
  const round = roundIn(name);
  const isRound = round !== null && round > 0 && round <= LIMITS.rounds;
  const matches = isRound
    ? found.matches.map((match) => ({ ...match, round: match.round ?? round }))
    : found.matches;
  const isHeading = isSectionHeading(name) || /^(?:19|20)\d\d$|^\d\d[-_. ]\d\d$/.test(name);
  return inParts({ ...found, matches }).map(({ headings, found }) => ({
    headings: isHeading && !headings.includes(name) ? [name, ...headings] : headings,
    found,
    sheets: [name],
    isRound,
  }));
}

/** Sheets that go on with the same league are read together. Any other is a section, named after it. */
export function sheetsInParts(sheets: readonly { name: string; found: Findings }[]): Part[] {
  const parts: SheetPart[] = [];
  for (const part of sheets.flatMap(({ name, found }) => partsOfSheet(name, found))) {
    const isHeadedAlike = ({ headings }: Part): boolean =>
      headings.join() === part.headings.join() ||
      (Math.min(headings.length, part.headings.length) === 0 &&
        categoriesOf([...headings, ...part.headings]).length === 0);
    const at = parts.findIndex(
      (other) =>
        !other.sheets.includes(part.sheets[0] ?? '') &&
        isHeadedAlike(other) &&
        ((other.isRound && part.isRound) ||
          (sharesClubs(other.found, part.found) && !overlap(other.found, part.found))),
    );
    const other = parts[at];
    if (other)
      parts[at] = {
        ...other,
        found: together(other.found, part.found),
        sheets: [...other.sheets, ...part.sheets],
      };
    else parts.push(part);
  }
  return parts.map(({ headings, found, sheets: [name = ''] }) => ({
    headings: parts.length > 1 && !headings.includes(name) ? [name, ...headings] : headings,
    found,
  }));
}
