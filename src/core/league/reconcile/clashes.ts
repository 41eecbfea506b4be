import { groupBy } from '../../grouping';
import type { Fact } from '../history/facts';
import { OPENING_KEY } from '../history/subjects';
import { type League, type Match, pairKey } from '../league';
import { clubKey } from '../names/club-identity';
import { byPair, mostAtOneGround } from '../pairings';
import type { Difference } from './differences';

/** A club or match that one side has, with the difference that it is part of. */
type Claim = readonly [Difference, Fact];

/** What only one thing can have: a name, or a club's place in a round. */
function placesOf(fact: Fact): string[] {
  if (fact.kind === 'club') return [clubKey(fact.club.name)];
  return fact.kind === 'pairing'
    ? [fact.match.home, fact.match.away].map((club) => `${fact.match.round} ${club}`)
    : [];
}

function claimsOf(differences: readonly Difference[], side: 'mine' | 'theirs'): Claim[] {
  return differences
    .filter(({ key }) => key !== OPENING_KEY)
    .flatMap((difference) =>
      difference.changes.flatMap((change): Claim[] => {
        const fact = change[side];
        const isOneSided = !change.mine || !change.theirs;
        return fact && (fact.kind === 'club' || (fact.kind === 'pairing' && isOneSided))
          ? [[difference, fact]]
          : [];
      }),
    );
}

/** Finds which of my matches an arriving one may be, in another round: with both, the pair would meet too often. */
function sameMatchFinder(
  own: readonly Claim[],
  theirs: League,
  legs: number,
): (match: Match) => Difference[] {
  const held = own.flatMap(([difference, fact]) =>
    fact.kind === 'pairing' ? { difference, ...fact.match } : [],
  );
  const [ownMeetings, theirMeetings] = [byPair(held), byPair(theirs.matches)];
  return (match) => {
    const others = ownMeetings.get(pairKey(match)) ?? [];
    const all = [...(theirMeetings.get(pairKey(match)) ?? []), ...others];
    const atSameGround = ({ home }: Match): boolean => home === match.home;
    const isTooOftenThere =
      all.filter(atSameGround).length > mostAtOneGround({ legs }) && others.some(atSameGround);
    return (isTooOftenThere ? others.filter(atSameGround) : all.length > legs ? others : []).map(
      ({ difference }) => difference,
    );
  };
}

/**
 * What arrives may not fit beside what only I have: the same match in another round, a club in another match of the
 * round, another club of the same name. Such differences become one, so that taking it never doubles anything.
 */
export function joinClashes(mine: League, theirs: League, differences: readonly Difference[]): Difference[] {
  const own = claimsOf(differences, 'mine');
  const arriving = own.length > 0 ? claimsOf(differences, 'theirs') : [];
  if (arriving.length === 0) return [...differences];
  const byPlace = groupBy(
    own.flatMap(([rival, fact]) => placesOf(fact).map((place) => ({ place, rival }))),
    ({ place }) => place,
  );
  const sameMatchAs = sameMatchFinder(own, theirs, Math.max(mine.rules.legs, theirs.rules.legs));

  const groupOf = new Map<Difference, Difference[]>();
  const join = (a: Difference, b: Difference): void => {
    const [smaller = [], larger = []] = [groupOf.get(a) ?? [a], groupOf.get(b) ?? [b]].sort(
      (x, y) => x.length - y.length,
    );
    if (a === b || smaller === larger) return;
    for (const member of smaller) larger.push(member);
    for (const member of [a, b, ...smaller]) groupOf.set(member, larger);
  };
  const takesPlace = new Set<Difference>();
  for (const [difference, fact] of arriving) {
    const rivals = placesOf(fact).flatMap((place) => byPlace.get(place) ?? []);
    if (rivals.length > 0) takesPlace.add(difference);
    for (const { rival } of rivals) join(difference, rival);
    // A cup's rounds follow from its draw, so a pair's match in another one is another match.
    if (fact.kind === 'pairing' && !mine.cup)
      for (const other of sameMatchAs(fact.match)) join(difference, other);
  }

  const arrives = new Set(
    arriving.flatMap(([difference]) => (difference.verdict === 'keep' ? [] : difference)),
  );
  return differences.flatMap((difference): Difference[] => {
    const group = groupOf.get(difference);
    if (!group) return [difference];
    if (group[0] !== difference) return [];
    // What I have already seen and replaced clashes with nothing, unless something new comes with it.
    const lead = group.find((member) => arrives.has(member));
    if (!lead) return group;
    const verdict = group.every((member) => member.verdict === 'take')
      ? 'take'
      : theirs.history
        ? 'conflict'
        : 'changes';
    const changes = [lead, ...group.filter((member) => member !== lead)].flatMap((member) => member.changes);
    return [{ key: lead.key, changes, verdict, allowsBoth: !group.some((member) => takesPlace.has(member)) }];
  });
}
