import type { Figures } from '../../table-laws/laws';
import {
  best,
  correlation,
  isConstant,
  isNumbering,
  median,
  minus,
  misses,
  type Series,
  sum,
} from '../../table-laws/series';
import type { Doubt } from '../reading';
import type { Candidate } from './candidates';
import type { Naming } from './result-columns';

export interface Goals {
  readonly naming: Naming;
  readonly score: number;
  readonly doubt: Doubt | null;
}

interface Pair {
  readonly naming: Naming;
  readonly score: number;
  /** Whether the totals balance, or a goal difference bears them out. */
  readonly proven: boolean;
}

const WORTH = { balance: 8, goalDifference: 6, followsForm: 4, impossibleClub: -2, usualOrder: 0.5 };
/** A pair must beat its own mirror image by this much. */
const CLEAR_LEAD = 3;

/** Every win needs a goal scored and every defeat one conceded, and a club with no defeat cannot be behind. */
export function impossibleClubs(scored: Series, conceded: Series, { won, lost }: Figures): number {
  return scored.filter((goals, club) => {
    const [against = 0, wins, defeats] = [conceded[club], won?.[club], lost?.[club]];
    if (goals < (wins ?? 0) || against < (defeats ?? 0)) return true;
    return (
      (defeats === 0 && goals - against < (wins ?? 0)) || (wins === 0 && against - goals < (defeats ?? 0))
    );
  }).length;
}

function judgePair(
  pair: readonly [Candidate, Candidate],
  free: readonly Candidate[],
  figures: Figures,
  form: Series,
): Pair | null {
  const [goalsFor, goalsAgainst] = pair;
  const [scored, conceded] = [goalsFor.values, goalsAgainst.values];
  const impossible = impossibleClubs(scored, conceded, figures);
  if (impossible > Math.max(1, form.length / 4) || (isNumbering(scored) && isNumbering(conceded)))
    return null;

  const margins = minus(scored, conceded);
  const follows = correlation(margins, form);
  const goalDifference = free.find(
    (column) =>
      !pair.includes(column) && Math.min(...column.values) < 0 && misses(column.values, margins, 1) <= 1,
  );
  const balances = sum(margins) === 0 && !(isConstant(margins) && !isConstant(form));
  const areAlike =
    Math.abs(median(margins)) <= 1 + median(scored) / 2 &&
    !pair.some(({ stale, values }) => stale || isConstant(values) || isNumbering(values));
  if (!balances && !goalDifference && !(areAlike && follows > 0)) return null;
  const score =
    (balances ? WORTH.balance : 0) +
    (goalDifference ? WORTH.goalDifference : 0) +
    (goalsFor.offset < goalsAgainst.offset ? WORTH.usualOrder : 0) +
    follows * WORTH.followsForm +
    impossible * WORTH.impossibleClub;
  const naming = { goalsFor, goalsAgainst, ...(goalDifference && { goalDifference }) };
  return {
    naming,
    score,
    proven: (balances || goalDifference !== undefined) && impossible <= 1 && follows >= 0,
  };
}

function withoutPair(free: readonly Candidate[], figures: Figures, form: Series): Goals {
  const varied = free.filter(({ stale, values }) => !stale && !isConstant(values) && !isNumbering(values));
  const goalDifference = varied.find(({ values }) => sum(values) === 0 && correlation(values, form) > 0.4);
  const naming = goalDifference ? { goalDifference } : {};
  const covers = (goals: Series, least: Series = []): boolean =>
    minus(goals, least).every((spare) => spare >= 0);
  const options = varied.flatMap((column) => {
    const follows = correlation(column.values, form);
    const scored = covers(column.values, figures.won) ? [{ naming: { goalsFor: column }, follows }] : [];
    const conceded = covers(column.values, figures.lost)
      ? [{ naming: { goalsAgainst: column }, follows: -follows - 0.3 }]
      : [];
    return [...scored, ...conceded].filter(({ follows }) => follows > 0);
  });
  const lone = best(options, ({ follows }) => follows);
  return { naming: { ...naming, ...lone?.naming }, score: 0, doubt: lone ? 'lone-goals' : null };
}

/** Names the goals among the columns that the results left free. */
export function findGoals(free: readonly Candidate[], figures: Figures): Goals {
  const { points = [], won, lost } = figures;
  const form = won && lost ? minus(won, lost) : points;
  // Totals that a slip has spoilt are still looked for side by side.
  const totals = free.map(({ values }) => sum(values));
  const pairs = free.flatMap((first, at) =>
    free.flatMap((second, other) => {
      const isWorthTrying =
        first.offset !== second.offset && (totals[at] === totals[other] || Math.abs(at - other) === 1);
      return isWorthTrying ? (judgePair([first, second], free, figures, form) ?? []) : [];
    }),
  );
  const top = best(pairs, ({ score }) => score);
  if (!top) return withoutPair(free, figures, form);
  const isRival = (pair: Pair): boolean => {
    const isMirror =
      pair.naming.goalsFor === top.naming.goalsAgainst && pair.naming.goalsAgainst === top.naming.goalsFor;
    return (
      pair !== top &&
      (pair.score > top.score - CLEAR_LEAD ||
        (pair.proven && pair.score > WORTH.balance + 2 && !isMirror && !top.naming.goalDifference))
    );
  };
  return { ...top, doubt: top.proven && !pairs.some(isRival) ? null : 'columns' };
}
