import { addDays, type Day, isDay } from '../days';
import {
  activeClubs,
  type ClubId,
  isDecided,
  type League,
  type Match,
  type Pairing,
  pairKey,
  UNPLAYED,
  UNSCHEDULED,
} from './league';
import { LIMITS } from './limits';
import { lastRound } from './rounds';

export interface FixturePlan {
  readonly legs: number;
  /** The day of the first new round; the others follow a week apart. */
  readonly start: Day | null;
  readonly time: string | null;
}

/** A day far enough from the calendar's ends for any season to fit around it. A year still being typed is none. */
export function isMatchDay(text: string): boolean {
  return isDay(text) && text >= '1800' && text < '3000';
}

export function hasTooFewClubs(league: League): boolean {
  return activeClubs(league).length < 2;
}

/**
 * One leg by the circle method, with de Werra's choice of grounds: a club has at most one run of two home or two away
 * matches, and with an odd number of clubs none.
 */
function firstLeg(clubs: readonly ClubId[]): Pairing[] {
  const circle = clubs.length % 2 === 0 ? clubs.length - 1 : clubs.length;
  const pairings: Pairing[] = [];
  for (let turn = 0; turn < circle; turn++) {
    const pair = (first: number, second: number, firstAtHome: boolean): void => {
      const [home, away] = firstAtHome ? [clubs[first], clubs[second]] : [clubs[second], clubs[first]];
      if (home !== undefined && away !== undefined) pairings.push({ round: turn + 1, home, away });
    };
    // Turning the fixed club's last three matches round keeps the return leg from starting a run of three.
    pair(turn, circle, (turn % 2 === 0) !== turn >= circle - 3);
    for (let step = 1; step <= circle / 2; step++) {
      pair((turn + step) % circle, (turn - step + circle) % circle, step % 2 === 1);
    }
  }
  return pairings;
}

/** Each later leg repeats the first in the same order, with the grounds swapped every time. */
function legsAfter(first: readonly Pairing[], from: number, to: number): Pairing[] {
  const rounds = first.reduce((last, { round }) => Math.max(last, round), 0);
  return Array.from({ length: to - from }, (_, index) => from + index).flatMap((leg) =>
    first.map(({ round, home, away }) => ({
      round: round + leg * rounds,
      home: leg % 2 === 0 ? home : away,
      away: leg % 2 === 0 ? away : home,
    })),
  );
}

/** How many legs must stay as they are: 0 before any result, 1 if the matches are exactly a first leg, else null. */
export function legsToKeep(league: League): 0 | 1 | null {
  if (league.opening) return null;
  if (!league.matches.some(isDecided)) return 0;
  const pairs = (league.clubs.length * (league.clubs.length - 1)) / 2;
  return league.matches.length === pairs && new Set(league.matches.map(pairKey)).size === pairs ? 1 : null;
}

export function mostLegs(league: League): number {
  const clubs = Math.max(2, league.clubs.length);
  const byMatches = LIMITS.matches / ((clubs * (clubs - 1)) / 2);
  return Math.floor(Math.min(LIMITS.legs, byMatches, LIMITS.rounds / Math.max(clubs, lastRound(league))));
}

/** Draws a round robin, or the return legs of a first leg already begun. A league past that point is left as it is. */
export function generateFixtures(league: League, { legs, start, time }: FixturePlan): League {
  const kept = legsToKeep(league);
  if (kept === null || hasTooFewClubs(league)) return league;
  const keptMatches = kept === 0 ? [] : league.matches;
  const firstNewRound = kept === 0 ? 1 : lastRound(league) + 1;
  const drawn = legsAfter(kept === 0 ? firstLeg(activeClubs(league)) : keptMatches, kept, legs).map(
    (pairing): Match => ({
      ...pairing,
      ...UNPLAYED,
      ...UNSCHEDULED,
      date: start && addDays(start, 7 * (pairing.round - firstNewRound)),
      time,
    }),
  );
  return { ...league, rules: { ...league.rules, legs }, matches: [...keptMatches, ...drawn] };
}
