import { daysBetween } from '../../../days';
import { type ClubId, isDecided, type League, pairKey } from '../../league';
import { facing, isSameOutcome } from '../../outcomes';
import type { IncomingMatch, Refusal } from './incoming';

const DAYS_IN_A_WEEKEND = 3;

interface Listed {
  match: IncomingMatch;
  /** How many lines each of its clubs had had by then. */
  readonly lines: readonly [number, number];
}

/** Whether most pairs come more than once at the same ground, as in a season of four legs. */
export function hasManyLegs(matches: readonly IncomingMatch[]): boolean {
  const times = new Map<string, number>();
  for (const { home, away } of matches) times.set(`${home} ${away}`, (times.get(`${home} ${away}`) ?? 0) + 1);
  const hasReturn = ({ home, away }: IncomingMatch): boolean => times.has(`${away} ${home}`);
  return (
    matches.every(hasReturn) && [...times.values()].filter((count) => count > 1).length * 2 >= times.size
  );
}

/**
 * A source often tells of one match twice: a live score and the final, a correction, a repeated row, a postponement and
 * the result. Each match comes out once, in its first place and with its last word.
 */
export function oncePerMatch(
  { clubs, rules }: League,
  matches: readonly IncomingMatch[],
): [IncomingMatch[], Refusal[]] {
  // Two clubs meet again only after each has met the others.
  const others = Math.max(clubs.length - 2, 1);
  // In a whole season, two clubs can play at each other's ground on successive days.
  const isOneWeekend = clubs.length > 2 && matches.length < clubs.length;
  const linesOf = new Map<ClubId, number>();
  const linesSoFar = ({ home, away }: IncomingMatch): [number, number] => [
    linesOf.get(home) ?? 0,
    linesOf.get(away) ?? 0,
  ];

  function isSame({ match: first, lines }: Listed, next: IncomingMatch, isLatest: boolean): boolean {
    if (first.round !== null && first.round === next.round) return true;
    const isReversed = first.home !== next.home;
    if (
      !isReversed &&
      !isDecided(first) &&
      isDecided(next) &&
      (first.status === 'postponed' || rules.legs <= 2)
    )
      return true;
    const between = Math.max(...linesSoFar(first).map((count, side) => count - (lines[side] ?? 0)));
    const isFar =
      between >= others ||
      (first.date !== null &&
        next.date !== null &&
        Math.abs(daysBetween(first.date, next.date)) > DAYS_IN_A_WEEKEND) ||
      (first.round !== null &&
        next.round !== null &&
        (isReversed || Math.abs(next.round - first.round) > others));
    return isLatest && !isFar && (!isReversed || (between === 0 && isOneWeekend));
  }

  const byPair = new Map<number, Listed[]>();
  const kept: Listed[] = [];
  const refusals: Refusal[] = [];
  for (const next of matches) {
    const earlier = byPair.get(pairKey(next)) ?? [];
    const same = earlier.findLast((listed) => isSame(listed, next, listed === earlier.at(-1)));
    if (same) {
      const [first, later] = [same.match, facing(next, same.match)];
      const addsNothing = isSameOutcome(first, later) || (isDecided(first) && !isDecided(later));
      refusals.push(
        addsNothing
          ? { listed: next.listed, reason: 'repeated' }
          : { listed: first.listed, reason: 'superseded' },
      );
      const schedule = {
        date: later.date ?? first.date,
        time: later.time ?? first.time,
        ground: later.ground ?? first.ground,
      };
      if (!addsNothing) same.match = { ...later, ...schedule, round: first.round ?? later.round };
      else if (later.scorers) same.match = { ...first, scorers: later.scorers };
      continue;
    }
    for (const club of [next.home, next.away]) linesOf.set(club, (linesOf.get(club) ?? 0) + 1);
    const listed = { match: next, lines: linesSoFar(next) };
    byPair.set(pairKey(next), [...earlier, listed]);
    kept.push(listed);
  }
  return [kept.map(({ match }) => match), refusals];
}
