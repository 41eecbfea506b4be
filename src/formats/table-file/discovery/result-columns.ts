import type { Role } from '../../../core/league/table-layout';
import {
  deriveFigures,
  type Figures,
  guessPointsPerWin,
  isRanked,
  matchesPlayed,
  POINTS_PER_WIN,
  pointsEarned,
  resultsBalance,
} from '../../table-laws/laws';
import { isConstant, median, misses, type Series, share, sum } from '../../table-laws/series';
import type { Candidate } from './candidates';

export type Naming = Readonly<Partial<Record<Role, Candidate>>>;

/** One way to name the columns of points, matches, wins, draws and defeats. */
export interface Results {
  readonly naming: Naming;
  /** With whatever follows from the named columns. */
  readonly figures: Figures;
  readonly score: number;
  /** Whether two of the table's laws bear it out. */
  readonly proven: boolean;
}

/** The offset of a column that is zero for every club, and so could be anywhere. */
export const NOWHERE = -1;
const MOST_NAMINGS = 400;

/** What each piece of evidence adds to a naming's score. */
const WORTH = {
  playedLaw: 14,
  mistype: -5,
  pointsLaw: 10,
  deduction: -2,
  noLaw: -6,
  balance: 6,
  steadyPlayed: 4,
  column: 2,
  emptyColumn: -3,
  ranked: 3,
  usualOrder: 1,
};

export function namedFigures(naming: Naming): Figures {
  const { points, played, won, drawn, lost } = naming;
  return {
    points: points?.values,
    played: played?.values,
    won: won?.values,
    drawn: drawn?.values,
    lost: lost?.values,
  };
}

/** Clubs have played about as many matches as each other. */
export function isSteady(played: Series): boolean {
  const usual = median(played);
  return (
    (usual > 0 || Math.max(...played) <= 2) &&
    share(played, (value) => Math.abs(value - usual) <= 1 + usual / 8) >= 0.7
  );
}

export function inUsualOrder({ won, drawn, lost }: Naming): boolean {
  const offsets = [won, drawn, lost].flatMap((column) =>
    column && column.offset !== NOWHERE ? [column.offset] : [],
  );
  return offsets.every((offset, index) => offset > (offsets[index - 1] ?? -1));
}

function addsUp(played: Series, won: Series, drawn: Series, lost: Series): boolean {
  let allowed = played.length < 4 ? 0 : 1 + (played.length >> 4);
  for (let club = 0; club < played.length && allowed >= 0; club++) {
    if (played[club] !== (won[club] ?? 0) + (drawn[club] ?? 0) + (lost[club] ?? 0)) allowed--;
  }
  return allowed >= 0;
}

function givesPoints(points: Series, won: Series, drawn: Series): boolean {
  return POINTS_PER_WIN.some((perWin) => {
    let allowed = points.length < 3 ? 0 : Math.max(1, points.length >> 2);
    let confirmed = 0;
    for (let club = 0; club < points.length && allowed >= 0; club++) {
      if (points[club] !== perWin * (won[club] ?? 0) + (drawn[club] ?? 0)) allowed--;
      else if (points[club] !== 0) confirmed++;
    }
    return allowed >= 0 && confirmed * 2 > points.filter(Boolean).length;
  });
}

/** The namings that obey at least one law. Any one of played, won, drawn and lost may be missing. */
function* lawfulNamings(candidates: readonly Candidate[], clubs: number): Generator<Naming> {
  const empty: Candidate = { offset: NOWHERE, size: 1, values: new Array(clubs).fill(0), stale: false };
  // A crowd of candidates is mostly stale text, whose bytes are larger than any season's count of matches.
  const isCount = ({ values }: Candidate): boolean =>
    values.filter((value) => value < 0).length < 2 && (candidates.length < 14 || median(values) < 0x40);
  const counts = [...candidates.filter(isCount), empty];
  const totals = new Map(counts.map((column) => [column, sum(column.values)]));
  const total = (column: Candidate): number => totals.get(column) ?? 0;
  const steady = counts.filter((column) => column !== empty && isSteady(column.values));

  // Among more than a few clubs, equal wins or defeats for all are no results but a flag or the round.
  const constants = new Set(
    counts.filter((column) => column !== empty && clubs > 4 && isConstant(column.values)),
  );
  const varies = (column: Candidate): boolean => !constants.has(column);

  for (const first of counts) {
    for (const second of counts) {
      if (first === second || !varies(first)) continue;
      const [won, drawn] = [first, second];
      const scores = candidates.some(({ values }) => givesPoints(values, won.values, drawn.values));
      if (scores) yield { won, drawn };
      for (const lost of counts) {
        if (lost === drawn || (lost === won && lost !== empty) || !varies(lost)) continue;
        if (
          total(lost) === total(won) ||
          (scores && isSteady(matchesPlayed(won.values, drawn.values, lost.values)))
        ) {
          yield { won, drawn, lost };
        }
        for (const played of steady) {
          if (addsUp(played.values, won.values, drawn.values, lost.values))
            yield { played, won, drawn, lost };
        }
      }
      for (const played of steady) {
        const balances = total(played) === 2 * total(first) + total(second);
        if (scores || balances) yield { played, won, drawn };
        if (balances) yield { played, lost: first, drawn };
        if (total(first) === total(second)) yield { played, won, lost: second };
      }
    }
  }
}

/** `counted` is what follows from the naming without its points. */
function judge(naming: Naming, counted: Figures): Results | null {
  const stated = namedFigures(naming);
  const perWin = guessPointsPerWin({ ...counted, points: stated.points });
  const figures = { ...counted, points: stated.points ?? counted.points };
  const { points = [], played, won = [], drawn = [], lost } = figures;

  const hasPlayedLaw = Boolean(stated.played && stated.won && stated.drawn && stated.lost);
  const mistypes = hasPlayedLaw ? misses(played ?? [], matchesPlayed(won, drawn, lost ?? [])) : 0;
  const deductions = misses(points, pointsEarned(perWin, won, drawn));
  const balances = lost !== undefined && resultsBalance(won, drawn, lost);
  const steady = played !== undefined && isSteady(played);
  if (!hasPlayedLaw && !stated.points && !(balances && steady)) return null;

  const columns = [naming.won, naming.drawn, naming.lost].flatMap((column) => column ?? []);
  const score =
    (hasPlayedLaw ? WORTH.playedLaw + mistypes * WORTH.mistype : 0) +
    (stated.points ? WORTH.pointsLaw + Math.min(deductions, 3) * WORTH.deduction : 0) +
    (hasPlayedLaw || stated.points ? 0 : WORTH.noLaw) +
    (balances ? WORTH.balance : mistypes > 0 ? WORTH.balance / 2 : 0) +
    (played ? WORTH.steadyPlayed * (steady ? 1 : -1) : 0) +
    (naming.played ? WORTH.column * 2 : 0) +
    sum(columns.map(({ offset }) => (offset === NOWHERE ? WORTH.emptyColumn : WORTH.column))) +
    (!stated.points && isRanked(figures, perWin) ? WORTH.ranked : 0) +
    (inUsualOrder(naming) ? WORTH.usualOrder : 0);
  const laws = [
    hasPlayedLaw,
    stated.points,
    balances && steady,
    !lost && deductions === 0 && won.length >= 8,
  ];
  return { naming, figures, score, proven: laws.filter(Boolean).length >= 2 && (steady || !played) };
}

function isDistinct(naming: Naming): boolean {
  const offsets = Object.values(naming)
    .map(({ offset }) => offset)
    .filter((offset) => offset !== NOWHERE);
  return new Set(offsets).size === offsets.length;
}

/** The namings that the laws allow, best first. If there are too many to try, none counts as proven. */
export function findResults(candidates: readonly Candidate[], clubs: number): Results[] {
  const found: Results[] = [];
  const cost = Math.ceil(clubs / 100);
  let tried = 0;
  for (const naming of lawfulNamings(candidates, clubs)) {
    if (!isDistinct(naming)) continue;
    const counted = deriveFigures(namedFigures(naming), 3);
    const { won = [], drawn = [], lost = [] } = counted;
    tried += cost;
    if (tried > MOST_NAMINGS) break;
    if ([won, drawn, lost].some((series) => share(series, (value) => value < 0) > 0.15)) continue;
    const withPoints = candidates
      .filter(({ values }) => givesPoints(values, won, drawn))
      .map((points) => ({ ...naming, points }));
    found.push(
      ...[naming, ...withPoints.filter(isDistinct)].flatMap((option) => judge(option, counted) ?? []),
    );
    tried += cost * withPoints.length;
  }
  found.sort((a, b) => b.score - a.score);
  return tried > MOST_NAMINGS ? found.map((results) => ({ ...results, proven: false })) : found;
}
