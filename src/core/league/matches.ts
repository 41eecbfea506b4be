import { type League, type Match, type Outcome, type Pairing, pairingKey, pairKey } from './league';
import { LIMITS } from './limits';

/** Replaces the matches with the same pairing and adds the others. */
export function putMatches(league: League, matches: readonly Match[]): League {
  const byKey = new Map([...league.matches, ...matches].map((match) => [pairingKey(match), match]));
  return withEnoughLegs({ ...league, matches: [...byKey.values()] });
}

export function removeMatches(league: League, pairings: readonly Pairing[]): League {
  const removed = new Set(pairings.map(pairingKey));
  return removed.size === 0
    ? league
    : { ...league, matches: league.matches.filter((match) => !removed.has(pairingKey(match))) };
}

export function isSameOutcome(a: Outcome, b: Outcome): boolean {
  return a.status === b.status && a.score?.[0] === b.score?.[0] && a.score?.[1] === b.score?.[1];
}

/** A league in which two clubs meet three times has at least three legs, whatever its rules said. */
function withEnoughLegs(league: League): League {
  const meetings = new Map<number, number>();
  let legs = league.rules.legs;
  for (const match of league.matches) {
    const count = (meetings.get(pairKey(match)) ?? 0) + 1;
    meetings.set(pairKey(match), count);
    legs = Math.min(Math.max(legs, count), LIMITS.legs);
  }
  return legs === league.rules.legs ? league : { ...league, rules: { ...league.rules, legs } };
}
