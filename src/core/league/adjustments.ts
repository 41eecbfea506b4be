import type { Adjustment, ClubId, League } from './league';
import { reachedRound } from './rounds';

/** Points given or taken by a ruling. The tables of earlier rounds stay as they were. */
export function addRuling(league: League, club: ClubId, points: number, reason: string): League {
  const ruling: Adjustment = { club, points, origin: 'ruling', reason, round: reachedRound(league) };
  return { ...league, adjustments: [...league.adjustments, ruling] };
}

/** Removes one adjustment like this one: another tab may have stored the list anew since it was shown. */
export function removeAdjustment(league: League, adjustment: Adjustment): League {
  const fields = ['club', 'points', 'origin', 'reason', 'round'] as const;
  const at = league.adjustments.findIndex((held) =>
    fields.every((field) => held[field] === adjustment[field]),
  );
  return at < 0 ? league : { ...league, adjustments: league.adjustments.toSpliced(at, 1) };
}
