import { groupBy } from '../grouping';
import { remainingMatches } from './counted-matches';
import { activeClubs, type ClubId, isDecided, type League, type Match, pairKey } from './league';
import { LIMITS } from './limits';
import { gamesInHand } from './opening';

/** The matches of each round that has any, rounds in rising order. */
export function byRound<Item extends { readonly round: number }>(
  matches: readonly Item[],
): Map<number, Item[]> {
  return new Map([...groupBy(matches, ({ round }) => round)].sort(([a], [b]) => a - b));
}

/** The meetings of each pair of clubs, by `pairKey`. */
export function byPair<Item extends Pick<Match, 'home' | 'away'>>(
  matches: readonly Item[],
): Map<number, Item[]> {
  return groupBy(matches, pairKey);
}

/** The last round with any match, played or not. */
export function lastRound(league: League): number {
  return league.matches.reduce((last, match) => Math.max(last, match.round), league.opening?.round ?? 0);
}

// A screen asks a dozen times.
const reachedRounds = new WeakMap<League, number>();

/**
 * The round that the table stands after; 0 before any result. Neither a match brought forward nor a forfeit entered
 * ahead advances it.
 */
export function reachedRound(league: League): number {
  const known = reachedRounds.get(league);
  if (known) return known;
  const active = new Set(activeClubs(league));
  const fullRound = Math.floor(active.size / 2);
  let reached = league.opening?.round ?? 0;
  let passedOver = false;
  for (const [round, matches] of byRound(league.matches)) {
    if (round <= reached) continue;
    const played = matches.filter(({ status }) => status === 'played').length;
    const open = matches.filter(
      (match) => !isDecided(match) && active.has(match.home) && active.has(match.away),
    ).length;
    const isAllForfeits = played + open === 0 && matches.length >= fullRound && matches.some(isDecided);
    if (passedOver ? played > open : played > 0 || isAllForfeits) {
      reached = round;
      passedOver = false;
    } else if (played === 0) passedOver = true;
  }
  reachedRounds.set(league, reached);
  return reached;
}

/** The round that needs results next. Postponed matches, and blanks in earlier rounds, do not hold it back. */
export function roundToEnter(league: League): number {
  const reached = reachedRound(league);
  const isOpen = reached > (league.opening?.round ?? 0);
  const waiting = remainingMatches(league).filter(
    ({ status, round }) => status === 'scheduled' && (round > reached || (isOpen && round === reached)),
  );
  const [firstWaiting] = byRound(waiting).keys();
  // A table saved on Saturday leaves most clubs a game behind. In an odd league, so do the byes.
  const isHalfCovered =
    !isOpen && league.clubs.length % 2 === 0 && gamesInHand(league).size * 2 > league.clubs.length;
  if (isHalfCovered) return reached;
  const paired = league.matches.filter((match) => match.round === reached).length;
  // Without fixtures, a round with most clubs still free is Saturday's part of the weekend.
  if (isOpen && lastRound(league) === reached && paired * 2 < Math.floor(activeClubs(league).length / 2))
    return reached;
  return firstWaiting ?? Math.min(reached + 1, LIMITS.rounds);
}

/** Matches that should have been played by now: postponed, or left blank in a past round. */
export function outstandingMatches(league: League): Match[] {
  const reached = reachedRound(league);
  return remainingMatches(league).filter((match) => match.status === 'postponed' || match.round < reached);
}

/** The clubs that have no match among these. One that withdrew is among them while its matches in that round count. */
export function freeClubs(
  league: League,
  matches: readonly Pick<Match, 'home' | 'away'>[],
  round = Number.POSITIVE_INFINITY,
): ClubId[] {
  const busy = new Set(matches.flatMap(({ home, away }) => [home, away]));
  return league.clubs
    .filter(
      ({ id, withdrawal }) =>
        !busy.has(id) && (withdrawal?.matches !== 'void' || round < withdrawal.fromRound),
    )
    .map(({ id }) => id);
}

/** The first round after the one reached that has a match to play. */
export function comingRound(league: League): number | null {
  const reached = reachedRound(league);
  const waiting = remainingMatches(league).filter(
    ({ round, status }) => round > reached && status === 'scheduled',
  );
  const [first = null] = byRound(waiting).keys();
  return first;
}
