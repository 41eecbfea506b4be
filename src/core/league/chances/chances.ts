import { remainingMatches } from '../counted-matches';
import { type Form, formIn, inPlayingOrder } from '../form';
import { activeClubs, type ClubId, type League, type Match, pairingKey } from '../league';
import { type Range, rangeGiven } from '../outlook/outlook';
import { reachedRound } from '../rounds';
import type { Standing } from '../table';
import { simulateSeasons } from './simulation';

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
const FEWEST_SEASONS_FOR_A_RESULT = 50;
/** The chance given to what no simulated season had, but the outlook does not rule out. */
const REMOTE = 1e-6;

function seasonsFor(league: League): number {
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
  if (seasonsFor(league) < FEWEST_SEASONS) return 'too-large';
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

/** How often a club finished in each place. */
interface Finishes {
  seasons: number;
  readonly places: Float64Array;
}

/** Clubs that share a position have an equal claim to each of its places. */
function record(finishes: Finishes | undefined, rows: readonly Standing[], { position }: Standing): void {
  if (!finishes) return;
  let end = position;
  while (rows[end]?.position === position) end++;
  for (let place = position - 1; place < end; place++) {
    finishes.places[place] = (finishes.places[place] ?? 0) + 1 / (end - position + 1);
  }
  finishes.seasons++;
}

function prospectOf(range: Range, { seasons, places }: Finishes): Prospect {
  return { range, shares: Array.from(places, (count) => count / seasons) };
}

/** A match left over from an earlier round is next only if the club has no other. */
function nextMatch(league: League, club: ClubId): Match | undefined {
  const own = inPlayingOrder(remainingMatches(league), club);
  const reached = reachedRound(league);
  return own.find(({ status, round }) => status === 'scheduled' && round >= reached) ?? own[0];
}

/** Every club's chances, around its range in the outlook. */
export function estimateChances(league: League, outlook: readonly Range[]): Chances {
  const { ourClub } = league;
  const noFinishes = (): Finishes => ({ seasons: 0, places: new Float64Array(league.clubs.length) });
  const clubs = new Map(outlook.map((range) => [range.club, { range, finishes: noFinishes() }]));
  const match = ourClub === null ? undefined : nextMatch(league, ourClub);
  const after = { won: noFinishes(), drawn: noFinishes(), lost: noFinishes() };

  const seasons = seasonsFor(league);
  let played: Match | undefined;
  for (const { results, rows } of simulateSeasons(league, seasons)) {
    played ??= match && results.find((result) => pairingKey(result) === pairingKey(match));
    for (const row of rows) {
      record(clubs.get(row.club)?.finishes, rows, row);
      if (played && row.club === ourClub) record(after[formIn(played, ourClub)], rows, row);
    }
  }
  return {
    seasons,
    clubs: new Map([...clubs].map(([club, { range, finishes }]) => [club, prospectOf(range, finishes)])),
    stakes: match && ourClub !== null ? stakesOf(league, ourClub, match, after) : null,
  };
}

function stakesOf(league: League, club: ClubId, match: Match, after: Record<Form, Finishes>): Stakes {
  const [won, lost] = match.home === club ? ([1, -1] as const) : ([-1, 1] as const);
  const forHome = { won, drawn: 0, lost } as const;
  const results = (['won', 'drawn', 'lost'] as const)
    .filter((result) => after[result].seasons >= FEWEST_SEASONS_FOR_A_RESULT)
    .map((result) => ({
      result,
      prospect: prospectOf(rangeGiven(league, club, { match, result: forHome[result] }), after[result]),
    }));
  return { match, results };
}
