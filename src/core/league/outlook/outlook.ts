import { hasAllFixtures, remainingMatches } from '../counted-matches';
import type { ClubId, League, Pairing } from '../league';
import { isSamePairing } from '../pairings';
import { computeTable, type Standing } from '../table';
import type { Bound } from './escapes';
import { fewestAbove } from './fewest-above';
import { inFixedOrder } from './fixed-order';
import { type Result, type RunIn, raceOf } from './race';
import { type End, fewestAhead } from './tie-search';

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

/** A match still to play, and how it is supposed to end. */
export interface Given {
  readonly match: Pairing;
  readonly result: Result;
}

type Search = (end: End, steps: number) => Bound;

/** Every club's range, by position; null until all the season's matches are known. */
export function computeOutlook(league: League, steps = stepsFor(league)): Range[] | null {
  return everyRange(inFixedOrder(league), fewestAhead, steps);
}

/** The same, as if any tie on points could fall either way until the season is over. Outside cases are checked by this. */
export function outlookOnPoints(league: League, steps = stepsFor(league)): Range[] | null {
  const onPoints: Search = ({ runIn, supposed, club, direction }) =>
    fewestAbove(club, raceOf(runIn, supposed, direction), { steps });
  return everyRange(league, onPoints, steps);
}

/** One club's range if a match ends in a win, a draw or a defeat, by any score. */
export function rangeGiven(league: League, club: ClubId, { match, result }: Given): Range {
  const runIn = runInOf(league, computeTable(league).rows, club);
  const given = runIn.matches.filter((open) => isSamePairing(open, match));
  const supposed = new Map(given.map((open) => [open, result]));
  return rangeOf({ runIn, supposed, club }, fewestAhead, stepsFor(league));
}

function everyRange(league: League, search: Search, steps: number): Range[] | null {
  if (!hasAllFixtures(league)) return null;
  const { rows } = computeTable(league);
  if (remainingMatches(league).length === 0) return rows.map((row) => finalRange(row, rows));
  return rows.map(({ club }) =>
    rangeOf({ runIn: runInOf(league, rows, club), supposed: new Map(), club }, search, steps),
  );
}

/** Withdrawn clubs compete only among themselves, for the last places. */
function runInOf(league: League, rows: readonly Standing[], club: ClubId): RunIn {
  const withdrawn = rows.some((row) => row.club === club && row.withdrawn);
  return {
    league,
    rows: rows.filter((row) => row.withdrawn === withdrawn),
    matches: remainingMatches(league),
  };
}

function rangeOf(subject: Omit<End, 'direction'>, search: Search, steps: number): Range {
  const { league, rows } = subject.runIn;
  const placesAbove = rows[0]?.withdrawn ? league.clubs.length - rows.length : 0;
  const above = search({ ...subject, direction: 1 }, steps);
  const below = search({ ...subject, direction: -1 }, steps);
  return {
    club: subject.club,
    best: placesAbove + 1 + above.count,
    worst: placesAbove + rows.length - below.count,
    bestProved: above.proved,
    worstProved: below.proved,
    sharedWith: 0,
  };
}

function finalRange({ club, position }: Standing, rows: readonly Standing[]): Range {
  const sharedWith = rows.filter((row) => row.position === position).length - 1;
  return { club, best: position, worst: position, bestProved: true, worstProved: true, sharedWith };
}

function stepsFor(league: League): number {
  return Math.min(STEPS_FOR_ONE_END, STEPS_IN_ALL / (2 * league.clubs.length));
}
