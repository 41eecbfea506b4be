import { groupBy } from '../grouping';
import { type Match, type Pairing, pairKey } from './league';
import type { Rules } from './rules';

export function pairingKey({ round, home, away }: Pairing): string {
  return `${round}:${home}:${away}`;
}

export function isSamePairing(a: Pairing, b: Pairing): boolean {
  return a.round === b.round && a.home === b.home && a.away === b.away;
}

export function isSameMeeting(a: Pairing, b: Pairing): boolean {
  return a.round === b.round && pairKey(a) === pairKey(b);
}

/** The meetings of each pair of clubs, by `pairKey`. */
export function byPair<Item extends Pick<Match, 'home' | 'away'>>(
  matches: readonly Item[],
): Map<number, Item[]> {
  return groupBy(matches, pairKey);
}

/** How often a pair may meet at the ground of one of them. */
export function mostAtOneGround({ legs }: Pick<Rules, 'legs'>): number {
  return Math.ceil(legs / 2);
}
