import { groupBy } from '../grouping';
import { oncePer } from '../memoized';
import { activeClubs, type ClubId, isDecided, type League, type Match } from './league';

/** The matches of each round that has any, rounds in rising order. */
export function byRound<Item extends { readonly round: number }>(
  matches: readonly Item[],
): Map<number, Item[]> {
  return new Map([...groupBy(matches, ({ round }) => round)].sort(([a], [b]) => a - b));
}

export const roundsOf = oncePer(
  (league: League): ReadonlyMap<number, readonly Match[]> => byRound(league.matches),
);

/** The last round with any match, played or not. */
export function lastRound(league: League): number {
  return league.matches.reduce((last, match) => Math.max(last, match.round), league.opening?.round ?? 0);
}

/**
 * The round that the table stands after; 0 before any result. Neither a match brought forward nor a forfeit entered
 * ahead advances it.
 */
export const reachedRound = oncePer((league: League): number => {
  const active = new Set(activeClubs(league));
  const fullRound = Math.floor(active.size / 2);
  let reached = league.opening?.round ?? 0;
  let passedOver = false;
  for (const [round, matches] of roundsOf(league)) {
    if (round <= reached) continue;
    const played = matches.filter(({ status }) => status === 'played').length;
    const open = matches.filter(
      (match) => !isDecided(match) && active.has(match.home) && active.has(match.away),
    ).length;
    const isAllForfeits = played + open === 0 && matches.length >= fullRound && matches.some(isDecided);
    if (passedOver ? played > open : played > 0 || isAllForfeits) {
      reached = round;
      passedOver = false;
    } else if (played === 0) passedOver = true;
  }
  return reached;
});

/** The clubs that have no match among these. One that withdrew is among them while its matches in that round count. */
export function freeClubs(
  league: League,
  matches: readonly Pick<Match, 'home' | 'away'>[],
  round = Number.POSITIVE_INFINITY,
): ClubId[] {
  const busy = new Set(matches.flatMap(({ home, away }) => [home, away]));
  return league.clubs
    .filter(
      ({ id, withdrawal }) =>
        !busy.has(id) && (withdrawal?.matches !== 'void' || round < withdrawal.fromRound),
    )
    .map(({ id }) => id);
}
