import { type ClubId, involves, type League, type Match, type Score } from '../league';
import { LIMITS } from '../limits';
import { type Criterion, isHeadToHead } from '../rules';
import { computeTable } from '../table';
import { type Direction, type RunIn, raceOf, type Supposed } from './race';

/** A club and the rivals that are to finish level with it on points. */
export interface FinalTie {
  readonly runIn: RunIn;
  readonly club: ClubId;
  readonly rivals: readonly ClubId[];
  readonly direction: Direction;
}

/** Points that lift a tie clear of every other club. */
const APART = 1e9;

/** What a criterion reads of a match: who won, by how much, or the whole score. */
function reads(criterion: Criterion): 'result' | 'margin' | 'score' {
  switch (criterion) {
    case 'h2h-points':
    case 'h2h-points-two-clubs':
    case 'wins':
    case 'fewest-played':
      return 'result';
    case 'h2h-goal-difference':
    case 'goal-difference':
      return 'margin';
    case 'h2h-goals':
    case 'h2h-away-goals':
    case 'goal-average':
    case 'goals-for':
    case 'fewest-against':
      return 'score';
  }
}

/** How many of the league's criteria, from the first, can no longer change for the tie. */
export function settledCriteria({ runIn, club, rivals }: FinalTie, supposed: Supposed): number {
  const isTied = (other: ClubId): boolean => other === club || rivals.includes(other);
  const theirs = runIn.matches.filter(({ home, away }) => isTied(home) || isTied(away));
  const meetings = theirs.filter(({ home, away }) => isTied(home) && isTied(away));
  const { criteria } = runIn.league.rules;
  const open = criteria.findIndex((criterion) =>
    (isHeadToHead(criterion) ? meetings : theirs).some(
      (match) => reads(criterion) !== 'result' || !supposed.has(match),
    ),
  );
  return open < 0 ? criteria.length : open;
}

/** The score, for a supposed result, that does most to put the club first in the tie (or last). */
function extremeScore({ club, rivals, direction }: FinalTie, match: Match, result: number): Score {
  if (result === 0) return [0, 0];
  const [winner, loser] = result > 0 ? [match.home, match.away] : [match.away, match.home];
  const isRout = involves(match, club)
    ? club === (direction > 0 ? winner : loser)
    : !rivals.includes(direction > 0 ? winner : loser);
  const goals = isRout ? LIMITS.goals : 1;
  return result > 0 ? [goals, 0] : [0, goals];
}

/**
 * Ranks the tie with the real table, in a finished season where its clubs are level and no others are.
 * The scores are the club's best `against` some of the rivals, and those are the ones counted.
 */
function rivalsAhead(tie: FinalTie, supposed: Supposed, league: League, against = tie.rivals): number {
  const { runIn, club, rivals, direction } = tie;
  const results = new Map(runIn.matches.map((match) => [match, supposed.get(match) ?? 0]));
  const { points } = raceOf(runIn, results, 1);
  const lifts = [club, ...rivals].map((tied) => ({
    club: tied,
    points: APART - (points.get(tied) ?? 0),
    origin: 'ruling' as const,
    reason: '',
    round: 0,
  }));
  const { rows } = computeTable({
    ...league,
    adjustments: [...league.adjustments, ...lifts],
    matches: league.matches.map((match) => {
      const result = results.get(match);
      if (result === undefined) return match;
      return { ...match, status: 'played', score: extremeScore({ ...tie, rivals: against }, match, result) };
    }),
  });
  const own = rows.find((row) => row.club === club)?.position ?? 0;
  return rows.filter((row) => against.includes(row.club) && direction * (own - row.position) > 0).length;
}

/** The league with only its first `count` criteria, of which the first `settled` can no longer change. */
function withCriteria(league: League, count: number, settled: number): League {
  const { criteria, reapplyHeadToHead } = league.rules;
  if (settled === criteria.length) return league;
  const rules = {
    ...league.rules,
    criteria: criteria.slice(0, count),
    reapplyHeadToHead: reapplyHeadToHead && !criteria.slice(settled).some(isHeadToHead),
  };
  return { ...league, rules, settledTies: [] };
}

/** The rivals that the first `settled` criteria put ahead of the club, whatever else happens. */
export function surelyAhead(tie: FinalTie, supposed: Supposed, settled: number): number {
  return rivalsAhead(tie, supposed, withCriteria(tie.runIn.league, settled, settled));
}

/** The same once all the tie's results are supposed, when a goal difference may be out of reach too. */
export function aheadByAnyScores(tie: FinalTie, supposed: Supposed, settled: number): number {
  const next = tie.runIn.league.rules.criteria[settled];
  if (!next || reads(next) !== 'margin') return surelyAhead(tie, supposed, settled);
  const league = withCriteria(tie.runIn.league, settled + 1, settled);
  return tie.rivals.filter((rival) => rivalsAhead(tie, supposed, league, [rival]) > 0).length;
}

/** The rivals ahead of the club if the supposed results come with the scores that suit it best. */
export function aheadAtBest(tie: FinalTie, supposed: Supposed): number {
  return rivalsAhead(tie, supposed, tie.runIn.league);
}
