import { remainingMatches } from '../counted-matches';
import type { Form } from '../form';
import { activeClubs, type ClubId, type League, type Match } from '../league';
import type { Range } from '../outlook/outlook';
import { reachedRound } from '../rounds';

/** Where a club may finish. */
export interface Prospect {
  readonly range: Range;
  /** The share of the simulated seasons that ended in each place, first place first. */
  readonly shares: readonly number[];
}

/** What our club's next match would change. A result that too few of the seasons had is left out. */
export interface Stakes {
  readonly match: Match;
  readonly results: readonly { readonly result: Form; readonly prospect: Prospect }[];
}

export interface Chances {
  readonly seasons: number;
  readonly clubs: ReadonlyMap<ClubId, Prospect>;
  readonly stakes: Stakes | null;
}

/** A run of places in the table, both ends included. */
export interface Places {
  readonly first: number;
  readonly last: number;
}

export const ROUNDS_NEEDED = 5;
/** Five rounds, less a bye and a postponement or forfeit here and there. */
const MATCHES_NEEDED = 3.5;
const MOST_SEASONS = 10_000;
const FEWEST_SEASONS = 500;
/** Seasons times matches, which bounds the time in a large league. */
const MOST_WORK = 6_000_000;
export const MOST_MATCHES = MOST_WORK / FEWEST_SEASONS;
/** The chance given to what no simulated season had, but the outlook does not rule out. */
const REMOTE = 1e-6;

export function seasonsFor(league: League): number {
  return Math.min(MOST_SEASONS, Math.floor(MOST_WORK / league.matches.length));
}

function matchesWithGoalsPerClub(league: League): number {
  const listed = league.matches.filter((match) => match.status === 'played').length;
  const known =
    league.opening?.rows.filter((row) => row.goalsFor !== null && row.goalsAgainst !== null) ?? [];
  return known.reduce((sum, row) => sum + (row.played ?? 0), 2 * listed) / activeClubs(league).length;
}

export type NoChances = 'season-over' | 'too-early' | 'too-few-goals' | 'too-large';

/** Why a league with all its fixtures gets no estimate, if it does not. */
export function whyNoChances(league: League): NoChances | null {
  if (remainingMatches(league).length === 0) return 'season-over';
  if (league.matches.length > MOST_MATCHES) return 'too-large';
  if (reachedRound(league) < ROUNDS_NEEDED) return 'too-early';
  return matchesWithGoalsPerClub(league) < MATCHES_NEEDED ? 'too-few-goals' : null;
}

/** Exactly 0 or 1 only where the range proves it. */
export function chanceOf({ range, shares }: Prospect, { first, last }: Places): number {
  if (range.best > last || range.worst < first) return 0;
  if (range.best >= first && range.worst <= last) return 1;
  const share = shares.slice(first - 1, last).reduce((sum, each) => sum + each, 0);
  return Math.max(REMOTE, Math.min(1 - REMOTE, share));
}
