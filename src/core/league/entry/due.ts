import type { Day } from '../../days';
import { isSeasonOver, remainingMatches } from '../counted-matches';
import type { League, Match } from '../league';
import { roundToEnter } from '../next-round';
import { spellSettlement } from '../outcomes';
import { pairingKey } from '../pairings';

/** An edit keeps most matches as the same objects in their places, and those need no comparing. */
function resultsOf({ matches }: League, other: League): string[] {
  return matches.flatMap((match, at) =>
    match.status === 'scheduled' || match === other.matches[at]
      ? []
      : `${pairingKey(match)} ${match.status} ${match.score}${spellSettlement(match)}`,
  );
}

/** Whether a result was entered, corrected or removed in between, or a later table taken. */
export function haveOtherResults(before: League, after: League): boolean {
  if (before === after) return false;
  const [old, now] = [new Set(resultsOf(before, after)), resultsOf(after, before)];
  return (
    before.opening?.round !== after.opening?.round ||
    old.size !== new Set(now).size ||
    now.some((result) => !old.has(result))
  );
}

export interface DueRound {
  readonly round: number;
  /** The first that lacks its result; null in a league that lists no fixtures. */
  readonly match: Match | null;
}

/** The round whose results should be known by today. Where matches have no dates, that is the next one. */
export function dueRound(league: League, today: Day): DueRound | null {
  if (league.cup) {
    // A cup has no match most weekends, so only a date makes it due.
    const match = league.matches.find(({ status, date }) => status === 'scheduled' && date && date <= today);
    return match ? { round: match.round, match } : null;
  }
  if (isSeasonOver(league)) return null;
  const round = roundToEnter(league);
  const waiting = remainingMatches(league).filter(
    (match) => match.round === round && match.status === 'scheduled',
  );
  const match = waiting.find(({ date }) => date === null || date <= today) ?? null;
  return match || waiting.length === 0 ? { round, match } : null;
}
