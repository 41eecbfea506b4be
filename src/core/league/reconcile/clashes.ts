import type { Fact } from '../facts';
import { OPENING_KEY } from '../facts';
import { type League, type Match, pairKey } from '../league';
import type { Difference } from './differences';

function pairingIn(fact?: Fact): Match | undefined {
  return fact?.kind === 'pairing' ? fact.match : undefined;
}

function placesOf({ round, home, away }: Match): string[] {
  return [`${round} ${home}`, `${round} ${away}`];
}

function groupBy<Item, Key>(items: readonly Item[], keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of keysOf(item)) groups.set(key, [...(groups.get(key) ?? []), item]);
  return groups;
}

/**
 * A match that arrives may be one of mine in another round, or have a club that I have playing elsewhere in its round.
 * Such differences become one, so that taking it never counts a match twice.
 */
export function joinClashes(mine: League, theirs: League, differences: readonly Difference[]): Difference[] {
  const onlyIn = (side: 'mine' | 'theirs'): [Difference, Match][] =>
    differences
      .flatMap((difference): [Difference, Match][] => {
        const [lead] = difference.changes;
        if (side === 'theirs' && difference.verdict === 'keep') return [];
        // A club that is new on one side brings its matches with it.
        const changes = lead?.mine && lead.theirs ? [] : difference.changes;
        return changes.flatMap((change) => pairingIn(change[side]) ?? []).map((match) => [difference, match]);
      })
      .filter(([{ key }]) => key !== OPENING_KEY);
  const [own, arriving] = [onlyIn('mine'), onlyIn('theirs')];
  if (own.length === 0 || arriving.length === 0) return [...differences];

  const byPlace = groupBy(own, ([, match]) => placesOf(match));
  const byPair = groupBy(own, ([, match]) => [pairKey(match)]);
  const theirMeetings = groupBy(theirs.matches, (match) => [pairKey(match)]);
  const legs = Math.max(mine.rules.legs, theirs.rules.legs);
  const sameMatchAs = (match: Match): [Difference, Match][] => {
    const others = byPair.get(pairKey(match)) ?? [];
    const all = [...(theirMeetings.get(pairKey(match)) ?? []), ...others.map(([, other]) => other)];
    const atSameGround = others.filter(([, other]) => other.home === match.home);
    if (all.filter(({ home }) => home === match.home).length > Math.ceil(legs / 2) && atSameGround.length > 0)
      return atSameGround;
    return all.length > legs ? others : [];
  };

  const groupOf = new Map<Difference, Difference[]>();
  const sharesRound = new Set<Difference>();
  for (const [difference, match] of arriving) {
    const inItsRound = placesOf(match).flatMap((place) => byPlace.get(place) ?? []);
    if (inItsRound.length > 0) sharesRound.add(difference);
    for (const [other] of [...inItsRound, ...sameMatchAs(match)]) {
      const [group, joining] = [groupOf.get(difference) ?? [difference], groupOf.get(other) ?? [other]];
      if (group === joining) continue;
      for (const member of joining) group.push(member);
      for (const member of [difference, ...joining]) groupOf.set(member, group);
    }
  }

  return differences.flatMap((difference): Difference[] => {
    const group = groupOf.get(difference);
    if (!group) return [difference];
    if (group[0] !== difference) return [];
    const isAgreed = group.every(({ verdict }) => verdict === 'take');
    const verdict = isAgreed ? 'take' : theirs.history ? 'conflict' : 'changes';
    const allowsBoth = !group.some((member) => sharesRound.has(member));
    return [{ key: difference.key, changes: group.flatMap(({ changes }) => changes), verdict, allowsBoth }];
  });
}
