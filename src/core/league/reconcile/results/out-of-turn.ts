import {
  activeClubs,
  type ClubId,
  involves,
  isDecided,
  type League,
  type Match,
  pairKey,
} from '../../league';
import { gamesInHand, mayBeLate } from '../../opening';
import { byRound, reachedRound } from '../../rounds';
import type { IncomingMatch } from './incoming';

/**
 * The results that are no part of the round they come with: one of their clubs has another match in it, or they come
 * almost alone. They may be of matches left over from earlier rounds.
 */
export function outOfTurn(league: League, incoming: readonly IncomingMatch[]): Set<IncomingMatch> {
  const perRound = Math.floor(activeClubs(league).length / 2);
  const opponents = new Map<string, Set<ClubId>>();
  for (const { round, home, away } of [...league.matches, ...incoming]) {
    opponents.set(`${round} ${home}`, (opponents.get(`${round} ${home}`) ?? new Set<ClubId>()).add(away));
    opponents.set(`${round} ${away}`, (opponents.get(`${round} ${away}`) ?? new Set<ClubId>()).add(home));
  }
  const unnumbered = incoming.filter(({ round }) => round === null).length;
  return new Set(
    incoming.filter((match) => {
      // A list of several rounds that names none has every club in it many times.
      if (!isDecided(match) || (match.round === null && unnumbered >= 2 * perRound)) return false;
      const playsTwice = [match.home, match.away].some(
        (club) => (opponents.get(`${match.round} ${club}`)?.size ?? 0) > 1,
      );
      return playsTwice || (match.round === null && unnumbered < perRound);
    }),
  );
}

/** Finds the past round in which two clubs have a game in hand against each other, though no match is listed there. */
export function gameInHandFinder(league: League): (match: IncomingMatch) => number | undefined {
  const rounds = byRound(league.matches);
  const [reached, covered] = [reachedRound(league), league.opening?.round ?? 0];
  const inHand = gamesInHand(league);
  const clubs = activeClubs(league).length;
  const hasRoom = (matches: readonly Match[], { home, away }: IncomingMatch): boolean =>
    !matches.some((other) => involves(other, home) || involves(other, away));

  return (match) => {
    if (league.matches.filter((other) => pairKey(other) === pairKey(match)).length >= league.rules.legs)
      return undefined;
    const last = Math.min(reached, (match.round ?? Infinity) - 1);
    for (let round = last; round > 0; round--) {
      const matches = rounds.get(round) ?? [];
      // In an odd league, byes leave clubs a game short of the opening totals' round too.
      const lacksIt =
        round > covered ? matches.length * 4 >= clubs - 1 : clubs % 2 === 0 && mayBeLate(inHand, match);
      if (lacksIt && hasRoom(matches, match)) return round;
    }
    return undefined;
  };
}
