import type { League, OpeningRow } from './league';
import { type Tally, tallyMatches } from './tally';
import { COUNTS, FIGURES } from './totals';

export function rowWith(row: OpeningRow, tally: Tally): OpeningRow {
  const whole = { ...row, restored: Math.max(0, row.restored - tally.played) };
  for (const figure of FIGURES) {
    const rest = row[figure];
    whole[figure] = rest === null ? null : rest + tally[figure];
  }
  return whole;
}

/** The figures of the table that was opened, by club. Listing one of its results, or removing it, leaves them as they are. */
export function openedTable({ opening, matches, rules }: League): (number | null)[][] {
  const tallyOf = tallyMatches(
    matches.filter(({ inOpening }) => inOpening),
    rules.scoring,
  );
  return (opening?.rows ?? [])
    .map((row) => rowWith(row, tallyOf(row.club)))
    .sort((a, b) => a.club - b.club)
    .map((row) => [row.club, ...COUNTS.map((figure) => row[figure]), row.won === null ? row.points : null]);
}

/** Whether the table that the league began from lacked a column. */
export function hasUnknownFigures({ opening }: League): boolean {
  return opening?.rows.some((row) => COUNTS.some((figure) => row[figure] === null)) ?? false;
}
