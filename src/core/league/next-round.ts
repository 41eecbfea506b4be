import { remainingMatches } from './counted-matches';
import { gamesInHand } from './games-in-hand';
import { activeClubs, type League, type Match } from './league';
import { LIMITS } from './limits';
import { byRound, lastRound, reachedRound } from './rounds';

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

/** The first round after the one reached that has a match to play. */
export function comingRound(league: League): number | null {
  const reached = reachedRound(league);
  const waiting = remainingMatches(league).filter(
    ({ round, status }) => round > reached && status === 'scheduled',
  );
  const [first = null] = byRound(waiting).keys();
  return first;
}

/** Matches that should have been played by now: postponed, or left blank in a past round. */
export function outstandingMatches(league: League): Match[] {
  const reached = reachedRound(league);
  return remainingMatches(league).filter((match) => match.status === 'postponed' || match.round < reached);
}
