import { type League, type Pairing, pairKey } from '../league';
import { LIMITS } from '../limits';
import { byPair, isSameMeeting } from '../pairings';

/** A new match between clubs that already meet as often as the rules say, in these rounds. */
export interface ExtraMeeting {
  readonly pairing: Pairing;
  readonly rounds: readonly number[];
}

/** A replay or play-off is `once`, and leaves the season as long as it was. */
export type ExtraAnswer = 'once' | 'more-legs';

export function asExtraMeeting({ matches, rules }: League, pairing: Pairing): ExtraMeeting | null {
  const rounds = matches
    .filter((match) => pairKey(match) === pairKey(pairing) && match.round !== pairing.round)
    .map(({ round }) => round);
  return rounds.length >= rules.legs ? { pairing, rounds: rounds.sort((a, b) => a - b) } : null;
}

/** How often each pair now meets, for those that a change has taken past the rules, or further past them. */
function pairsPastLegs(before: League, after: League): Map<number, number> {
  const past = [...byPair(after.matches)]
    .map(([pair, { length }]) => [pair, length] as const)
    .filter(([, count]) => count > after.rules.legs);
  const held = past.length > 0 ? byPair(before.matches) : null;
  return new Map(past.filter(([pair, count]) => count > (held?.get(pair)?.length ?? 0)));
}

/** The first match that a change added between clubs that had met often enough. */
export function addedExtraMeeting(before: League, after: League): ExtraMeeting | null {
  const pairs = pairsPastLegs(before, after);
  const isHeld = (match: Pairing): boolean => before.matches.some((other) => isSameMeeting(other, match));
  const added = after.matches.find((match) => pairs.has(pairKey(match)) && !isHeld(match));
  return added ? asExtraMeeting(after, added) : null;
}

/** The changed league, with as many legs as the meetings that the change added call for. */
export function withEnoughLegs(before: League, after: League): League {
  const needed = Math.max(after.rules.legs, ...pairsPastLegs(before, after).values());
  const legs = Math.min(needed, LIMITS.legs);
  return legs === after.rules.legs ? after : { ...after, rules: { ...after.rules, legs } };
}
