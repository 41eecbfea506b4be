import { COUNTS } from '../../../core/league/totals';
import { deriveFigures, type Figures, guessPointsPerWin, isRanked } from '../../table-laws/laws';
import {
  best,
  isConstant,
  isNumbering,
  median,
  misses,
  neverRises,
  type Series,
  sum,
} from '../../table-laws/series';
import { SPACE } from '../fields';
import type { Doubt } from '../reading';
import { type Candidate, LEAST_YEAR, shortlist } from './candidates';
import { findGoals } from './goal-columns';
import {
  findResults,
  inUsualOrder,
  isSteady,
  type Naming,
  NOWHERE,
  namedFigures,
  type Results,
} from './result-columns';

export interface Roles {
  readonly naming: Naming;
  readonly score: number;
  readonly proven: boolean;
  readonly doubts: readonly Doubt[];
}

/** A naming must beat every other by this much to be taken without asking. */
const CLEAR_LEAD = 3;
const FINALISTS = 6;

function unnamed(candidates: readonly Candidate[], naming: Naming): Candidate[] {
  const named = Object.values(naming);
  return candidates.filter(({ offset }) =>
    named.every((column) => offset < column.offset || offset >= column.offset + column.size),
  );
}

/** With no law to go by: points fall down the table, and every club has played about as often. */
function guessResults(candidates: readonly Candidate[]): Results {
  const clear = candidates.filter(({ stale, values }) => !stale && !isNumbering(values));
  const played = best(
    clear.filter(({ values }) => isSteady(values)),
    ({ values }) => Number(isConstant(values)) + median(values) / 1000,
  );
  const others = clear.filter((column) => column !== played);
  const points = best(others, ({ values }) => (neverRises(values) && !isConstant(values) ? sum(values) : 0));
  const base = { ...(played && { played }), ...(points && { points }) };
  const namings = others.filter((won) => won !== points).map((won) => ({ ...base, won }));
  const naming = namings.find((option) => deriveFigures(namedFigures(option), 3).drawn) ?? base;
  return { naming, figures: deriveFigures(namedFigures(naming), 3), score: 0, proven: false };
}

function isPosition(places: Series, points: Series, ranked: boolean): boolean {
  if (!places.every((place) => place === 1 + places.filter((other) => other < place).length)) return false;
  if (new Set(places).size < new Set(points).size || isConstant(places)) return false;
  if (ranked) return neverRises(places.toReversed());
  const order = [...places.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
  return neverRises(order.map((club) => points[club] ?? 0));
}

/** A numbering is the position if it follows the points, and the clubs' codes if it only follows the slots. */
function findNumberings(free: readonly Candidate[], figures: Figures): { naming: Naming; sure: boolean } {
  const ranked = !figures.points || isRanked(figures, guessPointsPerWin(figures));
  const positions = free.filter(({ values }) => isPosition(values, figures.points ?? [], ranked));
  const position = positions.at(-1);
  const code = free.find(
    (column) => column !== position && column.values.every((value, club) => value === club + 1),
  );
  return { naming: { ...(position && { position }), ...(code && { code }) }, sure: positions.length < 2 };
}

/** Whether a column left over could be a figure that seems missing, spoilt by slips or kept by other rules. */
function mayBeFigure({ values }: Candidate, naming: Naming, figures: Figures): boolean {
  // Few clubs obey laws by chance.
  if (!naming.points || values.length < 6) return true;
  return COUNTS.some((figure) => {
    const derived = figures[figure];
    return !naming[figure] && (!derived || misses(values, derived) * 2 <= values.length);
  });
}

/** The matches played look like a Boolean that is true for all after one round, and like a space after 32. */
function playedIsUnsure({ played, won, drawn, lost }: Naming): boolean {
  const [first = 0, second = 0] = [won, drawn, lost]
    .flatMap((column) => (column && column.offset !== NOWHERE ? [column.offset] : []))
    .sort((a, b) => a - b);
  const standsApart = played?.offset !== first - (second - first) && drawn?.offset !== NOWHERE;
  const isAll = (byte: number): boolean => played?.values.every((value) => value === byte) ?? false;
  return played?.stale ? isAll(SPACE) : standsApart && isAll(1);
}

/** A position or a flag can add up like the one figure that the record lacks. */
function resultMayBeLabel({ won, drawn, lost }: Naming): boolean {
  return [won, drawn, lost].some(
    (column) =>
      column?.values.every((value, club) => value === club + 1) ||
      column?.values.every((value) => value === 1),
  );
}

function complete(candidates: readonly Candidate[], results: Results): Roles {
  const goals = findGoals(unnamed(candidates, results.naming), results.figures);
  const figures = { ...results.naming, ...goals.naming };
  const numberings = findNumberings(unnamed(candidates, figures), results.figures);
  const naming = { ...figures, ...numberings.naming };
  // Among a few clubs, goals too may run 1, 2, 3, 4 or be all alike.
  const isOrderly = (values: Series): boolean =>
    (isNumbering(values) || isConstant(values)) && (values.length > 8 || naming.goalsFor !== undefined);
  const unexplained = unnamed(candidates, naming).filter(({ stale, values }) => !stale && !isOrderly(values));

  const doubts: Doubt[] = goals.doubt ? [goals.doubt] : [];
  if (Object.values(naming).some(({ offset }) => offset === NOWHERE)) doubts.push('empty-column');
  const mayHideFigure = unexplained.some((column) => mayBeFigure(column, naming, results.figures));
  // Without points, only the order of the clubs tells wins from defeats.
  const mayBeMirrored = !naming.points && !(isRanked(results.figures, 3) && inUsualOrder(naming));
  const mayBeMistaken = playedIsUnsure(naming) || resultMayBeLabel(naming);
  if (!results.proven || !numberings.sure || mayHideFigure || mayBeMirrored || mayBeMistaken)
    doubts.push('columns');
  const { won = [], drawn } = results.figures;
  if (naming.points ? sum(won) === 0 : mayBeMirrored || isRanked({ won, drawn }, 2))
    doubts.push('points-per-win');

  const score = results.score + Math.max(0, goals.score) + Object.keys(numberings.naming).length;
  return { naming, score, proven: results.proven, doubts };
}

/** Codes, years, flags and stray bytes may stand beside the zeros. A first round of draws leaves more constants. */
function isAllZero(candidates: readonly Candidate[]): boolean {
  const filled = candidates.filter(
    ({ stale, values }) =>
      !stale && !isNumbering(values) && values.filter(Boolean).length > 1 && Math.min(...values) < LEAST_YEAR,
  );
  const small = filled.filter(({ values }) => Math.max(...values) < 0x80);
  return (
    small.length < 3 &&
    small.every(({ values }) => isConstant(values)) &&
    filled.every(({ size }) => size === 1)
  );
}

/** Names the record's numbers by the laws of a league table. */
export function findRoles(allCandidates: readonly Candidate[], clubs: number): Roles {
  const candidates = shortlist(allCandidates);
  if (isAllZero(candidates)) {
    return { naming: findNumberings(candidates, {}).naming, score: 0, proven: false, doubts: ['all-zero'] };
  }
  const found = findResults(candidates, clubs);
  const finalists = found.slice(0, FINALISTS).filter(({ score }) => score > (found[0]?.score ?? 0) - 12);
  const options = finalists.map((results) => complete(candidates, results));
  const top = best(options, ({ score }) => score) ?? complete(candidates, guessResults(candidates));
  const hasRival = options.some(
    (option) =>
      option !== top &&
      (option.score > top.score - CLEAR_LEAD ||
        (option.proven && option.naming.points && !top.naming.points)),
  );
  return { ...top, doubts: [...new Set<Doubt>(hasRival ? [...top.doubts, 'columns'] : top.doubts)] };
}
