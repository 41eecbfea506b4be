import { hasAllFixtures, remainingMatches } from '../counted-matches';
import type { ClubId, League } from '../league';
import { computeTable, type Standing } from '../table';
import { fewestAbove } from './fewest-above';

/** The final positions that a club can still reach. An end that is not proved may be too wide, never too narrow. */
export interface Range {
  readonly club: ClubId;
  readonly best: number;
  readonly worst: number;
  readonly bestProved: boolean;
  readonly worstProved: boolean;
  /** Once the season is over, how many other clubs have the same position. Until then, 0. */
  readonly sharedWith: number;
}

// The search for one end of a range may take its share of the whole, up to a limit of its own.
const STEPS_IN_ALL = 400_000_000;
const STEPS_FOR_ONE_END = 10_000_000;

/** Every club's range, in table order; null until all the season's matches are known. */
export function computeOutlook(league: League, steps = stepsFor(league)): Range[] | null {
  if (!hasAllFixtures(league)) return null;
  const { rows } = computeTable(league);
  const matches = remainingMatches(league);
  if (matches.length === 0) return rows.map((row) => finalRange(row, rows));

  const { draw } = league.rules.scoring;
  const win = Math.max(league.rules.scoring.win, league.rules.scoring.loss);
  const loss = Math.min(league.rules.scoring.win, league.rules.scoring.loss);
  const ranges = (group: readonly Standing[], placesAbove: number): Range[] => {
    const upward = {
      matches,
      points: new Map(group.map((row) => [row.club, row.points])),
      scoring: { win, draw, loss },
    };
    // With every sign changed, the worst position is the same problem as the best.
    const downward = {
      matches,
      points: new Map(group.map((row) => [row.club, -row.points])),
      scoring: { win: -loss, draw: -draw, loss: -win },
    };
    return group.map(({ club }) => {
      const above = fewestAbove(club, upward, steps);
      const below = fewestAbove(club, downward, steps);
      return {
        club,
        best: placesAbove + 1 + above.count,
        worst: placesAbove + group.length - below.count,
        bestProved: above.proved,
        worstProved: below.proved,
        sharedWith: 0,
      };
    });
  };
  const active = rows.filter((row) => !row.withdrawn);
  return [...ranges(active, 0), ...ranges(rows.slice(active.length), active.length)];
}

function finalRange({ club, position }: Standing, rows: readonly Standing[]): Range {
  const sharedWith = rows.filter((row) => row.position === position).length - 1;
  return { club, best: position, worst: position, bestProved: true, worstProved: true, sharedWith };
}

function stepsFor(league: League): number {
  return Math.min(STEPS_FOR_ONE_END, STEPS_IN_ALL / (2 * league.clubs.length));
}
