import type { Role } from '../../core/league/table-layout';
import { type ClubRecord, FIGURES, type Totals } from '../../core/league/totals';
import { minus, misses, neverRises, type Series, sum, weighted } from './series';

/** The table by columns. A role that is left out is unknown. */
export type Figures = Readonly<Partial<Record<Role, Series>>>;

/** What a win may be worth, the usual first. A draw is worth one. */
export const POINTS_PER_WIN = [3, 2];

export function matchesPlayed(won: Series, drawn: Series, lost: Series): Series {
  return weighted(1, won, drawn, lost);
}

export function pointsEarned(pointsPerWin: number, won: Series, drawn: Series): Series {
  return weighted(pointsPerWin, won, drawn);
}

/** Every win is another club's defeat, and every draw is two clubs'. */
export function resultsBalance(won: Series, drawn: Series, lost: Series): boolean {
  return sum(won) === sum(lost) && sum(drawn) % 2 === 0;
}

/** Whichever of 3 and 2 gives more clubs their points. */
export function guessPointsPerWin({ points, won, drawn }: Figures): number {
  if (!points || !won || !drawn) return 3;
  return misses(points, pointsEarned(2, won, drawn)) < misses(points, pointsEarned(3, won, drawn)) ? 2 : 3;
}

/** Draws worked out from points would be wrong after a deduction, so they count only if the table then balances. */
function drawsFromPoints({ points, played, won, lost }: Figures, pointsPerWin: number): Series | undefined {
  if (!points || !won) return undefined;
  const drawn = weighted(-pointsPerWin, won, points);
  const defeats = lost ?? (played && minus(played, won, drawn));
  const balances = defeats && resultsBalance(won, drawn, defeats);
  return balances && Math.min(...drawn, ...defeats) >= 0 ? drawn : undefined;
}

/** The stated figures, and those that follow from them. */
export function deriveFigures(stated: Figures, pointsPerWin: number): Figures {
  let { points, played, won, drawn, lost, goalsFor, goalsAgainst } = stated;
  const { goalDifference } = stated;
  drawn ??= played && won && lost ? minus(played, won, lost) : drawsFromPoints(stated, pointsPerWin);
  won ??= played && drawn && lost && minus(played, drawn, lost);
  lost ??= played && won && drawn && minus(played, won, drawn);
  played ??= won && drawn && lost && matchesPlayed(won, drawn, lost);
  points ??= won && drawn && pointsEarned(pointsPerWin, won, drawn);
  goalsFor ??= goalsAgainst && goalDifference && weighted(1, goalsAgainst, goalDifference);
  goalsAgainst ??= goalsFor && goalDifference && minus(goalsFor, goalDifference);
  return { ...stated, points, played, won, drawn, lost, goalsFor, goalsAgainst };
}

/** The table by clubs. Each figure comes from the first of the `sources` that has it for that club. */
export function clubRecords(
  names: readonly string[],
  ...sources: Partial<Record<Role, readonly (number | null)[]>>[]
): ClubRecord[] {
  return names.map((name, club) => {
    const totals = FIGURES.map((figure) => [
      figure,
      sources.flatMap((source) => source[figure]?.[club] ?? [])[0] ?? null,
    ]);
    return { name, ...(Object.fromEntries(totals) as Totals) };
  });
}

export function figuresOf(columns: readonly { role: Role | null; values: Series }[]): Figures {
  return Object.fromEntries(columns.flatMap(({ role, values }) => (role ? [[role, values]] : [])));
}

/** Whether the clubs are in table order, perhaps but for a late deduction or a club that withdrew. */
export function isRanked({ points, played, won, drawn }: Figures, pointsPerWin: number): boolean {
  const earned = won && drawn && pointsEarned(pointsPerWin, won, drawn);
  const isOut = played?.at(-1) === 0;
  return [points, earned].some((series) => series && neverRises(isOut ? series.slice(0, -1) : series));
}

/** Of wins against defeats and goals for against goals against: whether all, some or none are seen to balance. */
export function balanceOf({ won, drawn, lost, goalsFor, goalsAgainst }: Figures): 'none' | 'some' | 'all' {
  const checks: boolean[] = [];
  if (won && lost) checks.push(sum(won) === sum(lost) && sum(won) + sum(drawn ?? []) > 0);
  if (goalsFor && goalsAgainst && sum(goalsFor) > 0) checks.push(sum(goalsFor) === sum(goalsAgainst));
  if (!checks.includes(true)) return 'none';
  return checks.includes(false) ? 'some' : 'all';
}
