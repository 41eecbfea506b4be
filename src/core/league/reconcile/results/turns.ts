import { earlyReading, hasOneOf } from '../../brought-forward';
import { hasAllFixtures } from '../../counted-matches';
import { gamesInHand, mayBeLate } from '../../games-in-hand';
import {
  activeClubs,
  type ClubId,
  involves,
  isDecided,
  type League,
  type Match,
  pairKey,
} from '../../league';
import { roundToEnter } from '../../next-round';
import { byRound, reachedRound } from '../../rounds';
import type { IncomingMatch } from './incoming';
import { inRound } from './incoming';

/** What a list's size and clashes say of when each of its results was played, where it names no round or the wrong one. */
export interface Turns {
  /** It is one of a weekend's results, which name no round, and so may name its winner first. */
  isOfOneWeekend(match: IncomingMatch): boolean;
  /** It is one of so few that they are no weekend's results. */
  comesAlone(match: IncomingMatch): boolean;
  /** It is no part of the round that it comes with: one of its clubs has another match there, or it comes almost alone. */
  isOutOfTurn(match: IncomingMatch): boolean;
  /** It is more likely the pair's match of that past round, played late, than their next meeting. */
  isLeftFrom(round: number, match: IncomingMatch): boolean;
  /** The past round in which its two clubs have a game in hand, though no match of theirs is listed there. That game is then used up. */
  gameInHand(match: IncomingMatch): number | undefined;
}

function opponentsByRound(
  matches: readonly Pick<IncomingMatch, 'round' | 'home' | 'away'>[],
): Map<string, Set<ClubId>> {
  const opponents = new Map<string, Set<ClubId>>();
  for (const { round, home, away } of matches) {
    opponents.set(`${round} ${home}`, (opponents.get(`${round} ${home}`) ?? new Set<ClubId>()).add(away));
    opponents.set(`${round} ${away}`, (opponents.get(`${round} ${away}`) ?? new Set<ClubId>()).add(home));
  }
  return opponents;
}

/** `chosen` is the round at which the user says that the list begins. */
export function turnsOf(league: League, incoming: readonly IncomingMatch[], chosen: number | null): Turns {
  const clubs = activeClubs(league).length;
  const perRound = Math.floor(clubs / 2);
  const unnumbered = incoming.filter(({ round }) => round === null).length;
  const opponents = opponentsByRound([...league.matches, ...incoming]);
  const rounds = byRound(league.matches);
  const [reached, due, covered] = [reachedRound(league), roundToEnter(league), league.opening?.round ?? 0];
  const inHand = gamesInHand(league);
  const reading = earlyReading(league);
  const hidesFixtures = covered > 0 && hasAllFixtures(league);

  const isOfOneWeekend: Turns['isOfOneWeekend'] = (match) =>
    isDecided(match) && match.round === null && unnumbered < 2 * perRound;
  /** How many of its two clubs have another match in its round. */
  const doubleBooked = (match: IncomingMatch): number =>
    [
      [match.home, match.away],
      [match.away, match.home],
    ].filter(([club, opponent]) => {
      const rounds = match.round === null ? [null, chosen] : [match.round];
      return rounds.some((round) =>
        [...(opponents.get(`${round} ${club}`) ?? [])].some((other) => other !== opponent),
      );
    }).length;
  const comesAlone: Turns['comesAlone'] = (match) =>
    isOfOneWeekend(match) && unnumbered <= Math.max(1, perRound / 3);
  const isAlone = (match: IncomingMatch): boolean => comesAlone(match) && chosen === null;
  const isOutOfTurn: Turns['isOutOfTurn'] = (match) =>
    isAlone(match) ||
    (isDecided(match) && (match.round !== null || isOfOneWeekend(match)) && doubleBooked(match) > 0);
  // Two clubs meet again only after each has met nearly all the others.
  const isLeftFrom: Turns['isLeftFrom'] = (round, match) =>
    isOutOfTurn(match) ||
    (isOfOneWeekend(match) && chosen === null && unnumbered < perRound && due - round < clubs - 2);

  const lacks = (round: number, match: IncomingMatch): boolean => {
    const matches: readonly Match[] = rounds.get(round) ?? [];
    if (matches.some((other) => involves(other, match.home) || involves(other, match.away))) return false;
    if (round > covered) return matches.length * 2 >= perRound && isLeftFrom(round, match);
    // The table's last round may be still to come, and a postponed match must leave room for it.
    if (reading && round > reading.round && hasOneOf(reading.behind, match) && isAlone(match)) return false;
    // With every other fixture listed, the one that is missing can only be among the opening totals.
    if (hidesFixtures) return isOfOneWeekend(match);
    // In an odd league the byes leave most clubs a game short, so one club that plays twice is no proof.
    const mayBeLeft =
      mayBeLate(inHand, match) || (reading !== null && hasOneOf(reading.behind, match) && isAlone(match));
    return mayBeLeft && (isAlone(match) || doubleBooked(match) > clubs % 2);
  };
  const gameInHand: Turns['gameInHand'] = (match) => {
    if (!isOutOfTurn(match) && !isOfOneWeekend(match)) return undefined;
    if (league.matches.filter((other) => pairKey(other) === pairKey(match)).length >= league.rules.legs)
      return undefined;
    for (let round = Math.min(reached, (match.round ?? Infinity) - 1); round > 0; round--) {
      if (!lacks(round, match)) continue;
      rounds.set(round, [...(rounds.get(round) ?? []), inRound(match, round)]);
      return round;
    }
    return undefined;
  };
  return { isOfOneWeekend, comesAlone, isOutOfTurn, isLeftFrom, gameInHand };
}
