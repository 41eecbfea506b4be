import { isDecided, type League, type Match, pairKey } from '../../league';
import { outstandingMatches, roundToEnter } from '../../next-round';
import { isSameOutcome } from '../../outcomes';
import { byPair, mostAtOneGround } from '../../pairings';
import { reachedRound } from '../../rounds';
import type { IncomingMatch } from './incoming';
import type { Turns } from './turns';

/** Finds the held match that each incoming one is about, so that nothing counts twice. Each is found once at most. */
export function findHeld(
  league: League,
  incoming: readonly IncomingMatch[],
  turns: Turns,
): Map<IncomingMatch, Match> {
  const meetings = byPair(league.matches);

  const sameGround = (match: IncomingMatch): Match[] =>
    (meetings.get(pairKey(match)) ?? []).filter((held) => held.home === match.home);
  const noneLeftToPlay = (match: IncomingMatch): boolean =>
    sameGround(match).length >= mostAtOneGround(league.rules);
  const datesAgree = (match: IncomingMatch, held: Match): boolean =>
    !match.date || !held.date || match.date === held.date;

  type Sign = (match: IncomingMatch, held: Match) => boolean;
  // A match that was moved is often listed under the weekend on which it was played.
  const mayBeSameFixture: Sign = (match, held) =>
    held.home === match.home && (match.round === null || noneLeftToPlay(match));
  const sameRound: Sign = (match, held) => match.round === held.round;
  const sameResult: Sign = (match, held) =>
    mayBeSameFixture(match, held) && isDecided(held) && isSameOutcome(match, held) && datesAgree(match, held);
  const [reached, due] = [reachedRound(league), roundToEnter(league)];
  const outstanding = new Set(outstandingMatches(league));
  // The next signs hold whichever club is named first: people name the winner, or the club at whose ground it was played at last.
  const dueNow: Sign = (match, held) => turns.isOfOneWeekend(match) && held.round === due && !isDecided(held);
  const playedLate: Sign = (match, held) => outstanding.has(held) && turns.isLeftFrom(held.round, match);
  const justPlayed: Sign = (match, held) =>
    turns.isOfOneWeekend(match) &&
    isDecided(held) &&
    held.round === reached &&
    datesAgree(match, held) &&
    league.clubs.length > 2;
  const onlyMeeting: Sign = (match) => match.round === null && league.rules.legs === 1;
  const awaited: Sign = (match, held) => mayBeSameFixture(match, held) && !isDecided(held);
  const corrected: Sign = (match, held) =>
    match.round === null &&
    mayBeSameFixture(match, held) &&
    (match.date && held.date ? match.date === held.date : noneLeftToPlay(match));

  const found = new Map<IncomingMatch, Match>();
  const claimed = new Set<Match>();
  // From the surest sign to the weakest, each tried on every match before the next.
  for (const isAbout of [
    sameRound,
    sameResult,
    dueNow,
    playedLate,
    justPlayed,
    awaited,
    corrected,
    onlyMeeting,
  ]) {
    for (const match of incoming.filter((candidate) => !found.has(candidate))) {
      const held = meetings
        .get(pairKey(match))
        ?.find((candidate) => !claimed.has(candidate) && isAbout(match, candidate));
      if (!held) continue;
      found.set(match, held);
      claimed.add(held);
    }
  }
  return found;
}
