// A table does not say which rounds its matches belong to. One that was played early hides in its totals, and makes
// it seem a round further on. The figures show when that may be so, but never which match it was, so the user is asked.

import { gamesInHand, hiddenMatches, isCovered, mayBeLate } from './games-in-hand';
import { type ClubId, hasWithdrawn, isDecided, type League, type Match, type Pairing } from './league';
import { openingLedger } from './opening-ledger';
import { byRound, reachedRound } from './rounds';

/** In a small league. In a larger one, up to half a round's. */
const MOST_EARLY = 2;
const MOST_ROUNDS_GAINED = 2;

/** The user's word on whether the opened table already counts a result, by `meetingKey`. */
export type Counted = ReadonlyMap<string, boolean>;

/** How many matches each club of the opened table has. */
type Played = ReadonlyMap<ClubId, number>;

/** The matches in the opening totals, with the listed ones that `counts`. A club that withdrew with none is left out. */
function playedWith(league: League, counts: (match: Match) => boolean | undefined): Played {
  const played = new Map(league.opening?.rows.map((row) => [row.club, row.played ?? 0]));
  for (const club of league.matches.filter(counts).flatMap(({ home, away }) => [home, away]))
    if (played.has(club)) played.set(club, (played.get(club) ?? 0) + 1);
  return new Map([...played].filter(([club, count]) => count > 0 || !hasWithdrawn(league, club)));
}

function playedBy(league: League, round: number): Played {
  return playedWith(league, (match) => match.round <= round && match.status !== 'scheduled');
}

/** The matches that these rounds give a club. With byes it is a fraction: some clubs have the number above, some below. */
function share({ size }: Played, rounds: number): number {
  return rounds - (size % 2) * (rounds / size);
}

function matchesIn(counts: Iterable<number>): number {
  return [...counts].reduce((sum, count) => sum + count, 0) / 2;
}

/** The fewest of these matches that must belong to rounds after this one. */
function fewestEarly(played: Played, round: number): number {
  const most = Math.ceil(share(played, round));
  return Math.max(
    matchesIn(played.values()) - round * Math.floor(played.size / 2),
    matchesIn([...played.values()].map((count) => Math.max(0, count - most))),
  );
}

/** Another reading of the opened table: it stood after `round`, and also has a few matches of later rounds. */
export interface EarlyReading {
  readonly round: number;
  /** The clubs that may have played early. */
  readonly ahead: ReadonlySet<ClubId>;
  /** The clubs that may have a match of those first rounds still to play. */
  readonly behind: ReadonlySet<ClubId>;
}

/** Null if the table is regular, or if the matches listed since explain why some of its clubs were ahead. */
export function earlyReading(league: League): EarlyReading | null {
  const { opening } = league;
  if (!opening || opening.rows.some(({ played }) => played === null)) return null;
  const [last, opened] = [opening.round, playedWith(league, ({ inOpening }) => inOpening)];
  const perRound = Math.floor(opened.size / 2);
  if (matchesIn(opened.values()) >= last * perRound && fewestEarly(opened, last) === 0) return null;

  const isFew = (early: number): boolean => early > 0 && early <= Math.max(MOST_EARLY, perRound / 2);
  const fits = (round: number): boolean =>
    isFew(fewestEarly(opened, round)) && isFew(fewestEarly(playedBy(league, round), round));
  let round = Math.max(0, last - MOST_ROUNDS_GAINED);
  while (round <= last && !fits(round)) round++;
  if (round > last) return null;

  // As after a table of Saturday night: the rest of its last round has come, and has left room for the clubs ahead.
  const played = playedBy(league, round);
  const early = fewestEarly(played, round);
  const listed = league.matches.filter((match) => match.round === last && isDecided(match));
  const isRestOfRound =
    listed.filter(({ inOpening }) => !inOpening).length >= early && listed.length + early <= perRound;
  if (round === last - 1 && isRestOfRound && fewestEarly(playedBy(league, last), last) === 0) return null;

  const due = share(played, round);
  const clubsWith = (has: (count: number) => boolean): Set<ClubId> =>
    new Set([...played].flatMap(([club, count]) => (has(count) ? club : [])));
  return { round, ahead: clubsWith((count) => count > due), behind: clubsWith((count) => count < due) };
}

export function hasOneOf(
  clubs: Pick<ReadonlySet<ClubId>, 'has'>,
  { home, away }: Omit<Pairing, 'round'>,
): boolean {
  return clubs.has(home) || clubs.has(away);
}

/** A whole leg later, a match is the pair's return match. */
function mayBeEarly(league: League, reading: EarlyReading, round: number): boolean {
  return round - reading.round <= league.clubs.length;
}

/** What matches played early make of some new results. The others go by their rounds and the games in hand. */
export interface EarlyDoubt {
  /** They may be in the opening totals or not, and only the user knows. */
  readonly uncertain: readonly Match[];
  /** They are not in the totals, though their round seems to be. */
  readonly outside: readonly Match[];
}

export function earlyDoubt(league: League, arriving: readonly Match[]): EarlyDoubt {
  const reading = earlyReading(league);
  const results = league.opening ? arriving.filter(isDecided) : [];
  const [inHand, rounds] = [gamesInHand(league), byRound(results)];
  const isAhead = (match: Match): boolean => reading !== null && hasOneOf(reading.ahead, match);
  const hasTotals = ({ home, away }: Match): boolean =>
    [home, away].every((club) => hiddenMatches(league, club) !== 0);
  const ofLastRounds = new Set(
    results.filter((match) => reading && match.round > reading.round && isCovered(league, match)),
  );
  const inQuestion = [...ofLastRounds].some(isAhead) ? ofLastRounds : new Set<Match>();

  function isUncertain(match: Match): boolean {
    if (ofLastRounds.has(match)) return inQuestion.has(match) && hasTotals(match);
    if (reading && !isCovered(league, match))
      return (
        isAhead(match) && mayBeEarly(league, reading, match.round) && openingLedger(league).takeOut(match)
      );
    // A club that played early shows no game in hand for its postponed match, which comes without the rest of its round.
    const isAlone = (rounds.get(match.round)?.length ?? 0) <= Math.max(1, league.clubs.length / 4);
    const isHalfLate = !mayBeLate(inHand, match) && (reading !== null || hasOneOf(inHand, match));
    return isCovered(league, match) && isAlone && isHalfLate;
  }
  return {
    uncertain: results.filter(isUncertain),
    outside: [...inQuestion].filter((match) => !hasTotals(match)),
  };
}

/** What a preview shows of an uncertain result until the user has answered: it is counted if both clubs have one too many. */
export function seemsCounted(league: League, match: Match): boolean {
  const [reading, last] = [earlyReading(league), league.opening?.round ?? 0];
  if (!reading || match.round <= reading.round) return true;
  const round = isCovered(league, match) ? reading.round : last;
  const played = playedBy(league, round);
  return [match.home, match.away].every((club) => (played.get(club) ?? 0) > round);
}

/** A bye or a postponement can hide an early match from every question. Once it counts twice, its clubs have too many. */
export function clubsWithTooMany(league: League): ClubId[] {
  const [reached, reading] = [reachedRound(league), earlyReading(league)];
  const played = playedBy(league, reached);
  if (played.size !== league.clubs.length || reached === league.opening?.round) return [];
  const isStillAsking = reading !== null && mayBeEarly(league, reading, reached);
  const most = isStillAsking ? league.rules.legs * (played.size - 1) : Math.ceil(share(played, reached));
  return [...played].flatMap(([club, count]) => (count > most ? club : []));
}
