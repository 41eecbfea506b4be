import type { League, Schedule } from '../league';

/** Whether a club, or a cup, has several matches with times on one date. All else in this folder is loaded only then. */
export function hasTournamentDay({ matches, cup }: League): boolean {
  const byDay = new Map<string, Set<unknown>>();
  const isSecond = (who: unknown, { date, time }: Schedule): boolean => {
    if (date === null || time === null) return false;
    const seen = byDay.get(date) ?? new Set();
    byDay.set(date, seen);
    return seen.size === seen.add(who).size;
  };
  return (
    matches.some(
      (match) =>
        isSecond(match.home, match) || isSecond(match.away, match) || (cup && isSecond('cup', match)),
    ) || Object.values(cup?.schedules ?? {}).some((schedule) => isSecond('cup', schedule))
  );
}
