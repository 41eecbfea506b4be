import { isDecided, type League, type Match, pairKey } from '../league';
import { isSameOutcome } from '../matches';
import { reachedRound } from '../rounds';
import type { IncomingMatch } from './incoming';

/** The incoming match seen from the held one's side, since a message may name the away club first. */
export function facing(incoming: IncomingMatch, held: Match): IncomingMatch {
  if (incoming.home === held.home) return incoming;
  const turned = { ...incoming, home: held.home, away: held.away };
  return turned.score ? { ...turned, score: [turned.score[1], turned.score[0]] } : turned;
}

/** Finds the held match that each incoming one is about, so that nothing counts twice. Each is found once at most. */
export function findHeld(league: League, incoming: readonly IncomingMatch[]): Map<IncomingMatch, Match> {
  const byPair = new Map<number, Match[]>();
  for (const match of league.matches)
    byPair.set(pairKey(match), [...(byPair.get(pairKey(match)) ?? []), match]);
  const reached = reachedRound(league);
  const timesAtHome = Math.ceil(league.rules.legs / 2);

  const sameGround = (match: IncomingMatch): Match[] =>
    (byPair.get(pairKey(match)) ?? []).filter((held) => held.home === match.home);
  const noneLeftToPlay = (match: IncomingMatch): boolean => sameGround(match).length >= timesAtHome;
  const datesAgree = (match: IncomingMatch, held: Match): boolean =>
    !match.date || !held.date || match.date === held.date;
  const isOverdue = (held: Match): boolean =>
    held.status === 'postponed' || (!isDecided(held) && held.round <= reached);

  type Sign = (match: IncomingMatch, held: Match) => boolean;
  // A postponed match is often listed under the weekend on which it was at last played.
  const mayBeSameFixture: Sign = (match, held) =>
    held.home === match.home && (match.round === null || (held.round < match.round && noneLeftToPlay(match)));
  const sameRound: Sign = (match, held) => match.round === held.round;
  const sameResult: Sign = (match, held) =>
    mayBeSameFixture(match, held) && isDecided(held) && isSameOutcome(match, held) && datesAgree(match, held);
  const awaited: Sign = (match, held) =>
    mayBeSameFixture(match, held) && (match.round === null ? !isDecided(held) : isOverdue(held));
  const corrected: Sign = (match, held) =>
    match.round === null &&
    mayBeSameFixture(match, held) &&
    (match.date && held.date ? match.date === held.date : noneLeftToPlay(match));

  const found = new Map<IncomingMatch, Match>();
  const claimed = new Set<Match>();
  // From the surest sign to the weakest, each tried on every match before the next.
  for (const isAbout of [sameRound, sameResult, awaited, corrected]) {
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
