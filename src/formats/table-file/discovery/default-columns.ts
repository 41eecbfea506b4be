import { figuresOf, guessPointsPerWin, matchesPlayed, pointsEarned } from '../../table-laws/laws';
import { correlation, minus, misses, sum } from '../../table-laws/series';
import { DEFAULT_LAYOUT } from '../default-record';
import { textEnd } from '../fields';
import type { Column } from '../reading';
import { impossibleClubs } from './goal-columns';
import { withValues } from './other-columns';
import { NOWHERE } from './result-columns';
import type { Roles } from './roles';
import type { Records } from './spans';
import type { Text } from './texts';

export function hasDefaultName(records: Records, [text, ...others]: readonly Text[]): boolean {
  const end = textEnd(DEFAULT_LAYOUT.name);
  if (records[0]?.length !== DEFAULT_LAYOUT.recordBytes || text?.offset !== 0 || text.style !== 'pascal')
    return false;
  return (
    textEnd(text) <= end && (text.dirty || text.roomEnd >= end) && others.every(({ offset }) => offset >= end)
  );
}

/** The default columns, unless the laws point to others in the same 55 bytes. If they are lawful, nothing is asked. */
export function defaultColumns(
  records: Records,
  found: Roles,
): { columns: Column[]; isLawful: boolean } | null {
  const columns = DEFAULT_LAYOUT.fields.map((field) => withValues(records, field));
  const figures = figuresOf(columns);
  const {
    points = [],
    played = [],
    won = [],
    drawn = [],
    lost = [],
    goalsFor = [],
    goalsAgainst = [],
  } = figures;
  const slips = misses(played, matchesPlayed(won, drawn, lost));
  const margins = minus(goalsFor, goalsAgainst);
  const goalsAreMirrored = records.length > 4 && correlation(margins, minus(won, lost)) < -0.4;

  // A small table with deductions or its own scoring may fit other columns better by chance.
  const isFlawless =
    slips + impossibleClubs(goalsFor, goalsAgainst, figures) === 0 &&
    sum(won) === sum(lost) &&
    sum(margins) === 0 &&
    Math.max(...minus(points, pointsEarned(4, won, drawn))) <= 0;
  if (isFlawless && !goalsAreMirrored) return { columns, isLawful: true };

  const few = Math.max(1, records.length / 4);
  const isLawful =
    (sum(played) > 0 || ![...goalsFor, ...goalsAgainst].some(Boolean)) &&
    slips <= Math.min(few, records.length - 1) &&
    (!found.naming.points || misses(points, pointsEarned(guessPointsPerWin(figures), won, drawn)) <= few);
  const differs = Object.entries(found.naming).some(
    ([role, { offset }]) =>
      offset !== NOWHERE && offset !== columns.find((column) => column.role === role)?.offset,
  );
  const isContradicted =
    found.proven && differs && (found.doubts.length === 0 || !isLawful || goalsAreMirrored);
  return isContradicted ? null : { columns, isLawful };
}
