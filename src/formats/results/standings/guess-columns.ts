import { type Figures, matchesPlayed, POINTS_PER_WIN, pointsEarned } from '../../table-laws/laws';
import { minus, misses, type Series, sum } from '../../table-laws/series';

interface Guess {
  readonly figures: Figures;
  readonly used: readonly number[];
  readonly faults: number;
}

/** The column that best equals one of these, if all but a few clubs agree: some may carry a deduction. */
function closest(
  columns: readonly Series[],
  wanted: readonly Series[],
  taken: readonly number[],
): [number, number] | null {
  const fits = columns.flatMap((column, at): [number, number][] => {
    const faults = Math.min(...wanted.map((series) => misses(column, series)));
    // Goals scored follow the results, and early in a season they may well equal the points.
    const isWhereGoalsGo = at === Math.max(...taken) + 1 && at < columns.length - 1;
    return !taken.includes(at) && faults <= column.length / 3
      ? [[at, faults + (isWhereGoalsGo ? 0.25 : 0)]]
      : [];
  });
  return fits.sort((a, b) => a[1] - b[1])[0] ?? null;
}

function aroundResults(columns: readonly Series[], used: readonly [number, number, number]): Guess | null {
  const [won, drawn, lost] = used.map((at) => columns[at]);
  if (!won || !drawn || !lost || Math.min(...won, ...drawn, ...lost) < 0) return null;
  const played = closest(columns, [matchesPlayed(won, drawn, lost)], used);
  const taken = played ? [...used, played[0]] : used;
  const points = closest(
    columns,
    POINTS_PER_WIN.map((perWin) => pointsEarned(perWin, won, drawn)),
    taken,
  );
  if (!points) return null;
  return {
    figures: {
      won,
      drawn,
      lost,
      played: played ? columns[played[0]] : undefined,
      points: columns[points[0]],
    },
    used: [...taken, points[0]],
    faults: points[1] + (played?.[1] ?? won.length / 2) + Number(sum(won) !== sum(lost)) / 2,
  };
}

/** Without a header, a table's own laws name its columns: played is W + D + L, and points are 3W + D or 2W + D. */
export function guessFigures(columns: readonly Series[]): Figures | null {
  const [best] = [1, 2]
    .flatMap((drawn) =>
      columns.flatMap((_, at) => aroundResults(columns, [at, at + drawn, at + 3 - drawn]) ?? []),
    )
    .sort((a, b) => a.faults - b.faults);
  if (!best) return null;

  const free = columns.map((column, at) => (best.used.includes(at) ? undefined : column));
  const pairs = free.flatMap((goalsFor, at) => {
    const goalsAgainst = free[at + 1];
    if (!goalsFor || !goalsAgainst || Math.min(...goalsFor, ...goalsAgainst) < 0) return [];
    const hasDifference = free.some(
      (column) => column && misses(column, minus(goalsFor, goalsAgainst)) === 0,
    );
    // Two columns right after the results are the goals even in part of a table, which need not balance.
    const follows = at === Math.max(...best.used.slice(0, 3)) + 1;
    return hasDifference || follows || sum(goalsFor) === sum(goalsAgainst) ? { goalsFor, goalsAgainst } : [];
  });
  return { ...best.figures, ...pairs[0] };
}
