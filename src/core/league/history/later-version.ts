import type { League } from '../league';

function savesKnown({ history }: League): number {
  return Object.values(history?.seen ?? {}).reduce((sum, saves) => sum + saves, 0);
}

/** For choosing what to show among read-only versions of one league. What would be lost is for `ageOf` to say. */
export function isLaterVersion(league: League, other: League): boolean {
  if (league.id !== other.id) return false;
  return league.history && other.history
    ? savesKnown(league) > savesKnown(other)
    : league.changedAt > other.changedAt;
}
