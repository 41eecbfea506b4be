import { isDecided, type League, type Match, pairKey } from '../../league';
import { isSameOutcome } from '../../matches';
import { outstandingMatches, roundToEnter } from '../../rounds';
import type { IncomingMatch } from './incoming';

/** Finds the held match that each incoming one is about, so that nothing counts twice. Each is found once at most. */
export function findHeld(
  league: League,
  incoming: readonly IncomingMatch[],
  outOfTurn: ReadonlySet<IncomingMatch>,
): Map<IncomingMatch, Match> {
  const byPair = new Map<number, Match[]>();
  for (const match of league.matches)
    byPair.set(pairKey(match), [...(byPair.get(pairKey(match)) ?? []), match]);
  const timesAtHome = Math.ceil(league.rules.legs / 2);

  const sameGround = (match: IncomingMatch): Match[] =>
    (byPair.get(pairKey(match)) ?? []).filter((held) => held.home === match.home);
  const noneLeftToPlay = (match: IncomingMatch): boolean => sameGround(match).length >= timesAtHome;
  const datesAgree = (match: IncomingMatch, held: Match): boolean =>
    !match.date || !held.date || match.date === held.date;

  type Sign = (match: IncomingMatch, held: Match) => boolean;
  // A match that was moved is often listed under the weekend on which it was played.
  const mayBeSameFixture: Sign = (match, held) =>
    held.home === match.home && (match.round === null || noneLeftToPlay(match));
  const sameRound: Sign = (match, held) => match.round === held.round;
  const sameResult: Sign = (match, held) =>
    mayBeSameFixture(match, held) && isDecided(held) && isSameOutcome(match, held) && datesAgree(match, held);
  const outstanding = new Set(outstandingMatches(league));
  const due = roundToEnter(league);
  const isDue = (match: IncomingMatch): boolean =>
    sameGround(match).some((held) => held.round === due && !isDecided(held));
  // People name the winner first, or the club on whose ground the match was played at last.
  const playedLate: Sign = (match, held) =>
    outOfTurn.has(match) && outstanding.has(held) && (held.home === match.home || !isDue(match));
  const awaited: Sign = (match, held) => mayBeSameFixture(match, held) && !isDecided(held);
  const corrected: Sign = (match, held) =>
    match.round === null &&
    mayBeSameFixture(match, held) &&
    (match.date && held.date ? match.date === held.date : noneLeftToPlay(match));

  const found = new Map<IncomingMatch, Match>();
  const claimed = new Set<Match>();
  // From the surest sign to the weakest, each tried on every match before the next.
  for (const isAbout of [sameRound, sameResult, playedLate, awaited, corrected]) {
    for (const match of incoming.filter((candidate) => !found.has(candidate))) {
      const held = byPair
        .get(pairKey(match))
        ?.find((candidate) => !claimed.has(candidate) && isAbout(match, candidate));
      if (!held) continue;
      found.set(match, held);
      claimed.add(held);
    }
  }
  return found;
}
