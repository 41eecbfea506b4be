import { COUNTS } from '../../core/league/totals';
import { type Figures, matchesPlayed } from '../table-laws/laws';
import { minus, type Series, sum } from '../table-laws/series';
import type { Oddity } from './reading';

function disagreements(
  code: 'played-differs' | 'goal-difference-differs',
  names: readonly string[],
  column: Series | undefined,
  law: Series | undefined,
): Oddity[] {
  return names.flatMap((club, at) => {
    const [stated, expected] = [column?.[at], law?.[at]];
    return stated === undefined || expected === undefined || stated === expected
      ? []
      : [{ code, club, stated, expected }];
  });
}

/** Negative counts, fewer goals than wins, and goals far above all others that account for the table's excess. */
function unlikelyNumbers(names: readonly string[], figures: Figures, excessGoals: number): Oddity[] {
  return COUNTS.flatMap((figure) => {
    const values = figures[figure] ?? [];
    const runnerUp = values.toSorted((a, b) => b - a)[1] ?? Number.POSITIVE_INFINITY;
    const excess = figure === 'goalsFor' ? excessGoals : figure === 'goalsAgainst' ? -excessGoals : 0;
    return values.flatMap((stated, at): Oddity[] => {
      const least = figure === 'goalsFor' && excess < 0 ? (figures.won?.[at] ?? 0) : 0;
      const standsOut = stated > 2 * runnerUp && excess <= stated && stated - excess <= 2 * runnerUp;
      const club = names[at] ?? '';
      return stated < least || standsOut ? [{ code: 'unlikely-number', club, figure, stated }] : [];
    });
  });
}

export function findOddities(names: readonly string[], figures: Figures): Oddity[] {
  const { played, won, drawn, lost, goalsFor, goalsAgainst, goalDifference } = figures;
  const margins = goalsFor && goalsAgainst && minus(goalsFor, goalsAgainst);
  const excessGoals = sum(margins ?? []);
  const excessWins = won && lost ? sum(won) - sum(lost) : 0;
  const results = disagreements(
    'played-differs',
    names,
    played,
    won && drawn && lost && matchesPlayed(won, drawn, lost),
  );
  const goals = disagreements('goal-difference-differs', names, goalDifference, margins);
  const oddities = [...results, ...goals, ...unlikelyNumbers(names, figures, excessGoals)];

  // One slip of the finger upsets one total, and shows at its club. A missing club upsets several and shows nowhere.
  const oddDraws = sum(drawn ?? []) % 2 !== 0;
  const isPartial = excessWins === 0 ? oddDraws : excessGoals !== 0 || !margins;
  if (results.length === 0 && isPartial)
    return [...oddities, { code: 'clubs-missing', club: names.at(-1) ?? '' }];
  if (results.length === 0 && won && lost && excessWins !== 0) {
    oddities.push({ code: 'unbalanced-results', won: sum(won), lost: sum(lost) });
  }
  if (goals.length === 0 && goalsFor && goalsAgainst && excessGoals !== 0) {
    oddities.push({ code: 'unbalanced-goals', goalsFor: sum(goalsFor), goalsAgainst: sum(goalsAgainst) });
  }
  return oddities;
}
