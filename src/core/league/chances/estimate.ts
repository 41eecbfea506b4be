import { remainingMatches } from '../counted-matches';
import { type Form, formIn, inPlayingOrder } from '../form';
import type { ClubId, League, Match } from '../league';
import { inFixedOrder } from '../outlook/fixed-order';
import { type Range, rangeGiven } from '../outlook/outlook';
import { isSamePairing } from '../pairings';
import { reachedRound } from '../rounds';
import type { Standing } from '../table';
import { type Chances, type Prospect, type Stakes, seasonsFor } from './chances';
import { simulateSeasons } from './simulation';

const FEWEST_SEASONS_FOR_A_RESULT = 50;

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
export function estimateChances(given: League, outlook: readonly Range[]): Chances {
  const league = inFixedOrder(given);
  const { ourClub } = league;
  const noFinishes = (): Finishes => ({ seasons: 0, places: new Float64Array(league.clubs.length) });
  const clubs = new Map(outlook.map((range) => [range.club, { range, finishes: noFinishes() }]));
  const match = ourClub === null ? undefined : nextMatch(league, ourClub);
  const after = { won: noFinishes(), drawn: noFinishes(), lost: noFinishes() };

  const seasons = seasonsFor(league);
  let played: Match | undefined;
  for (const { results, rows } of simulateSeasons(league, seasons)) {
    played ??= match && results.find((result) => isSamePairing(result, match));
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
