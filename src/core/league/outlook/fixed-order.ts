import type { League } from '../league';

/**
 * The same league with its lists sorted. Sums, random draws and searches follow those lists, and two devices may hold
 * the same facts in another order.
 */
export function inFixedOrder(league: League): League {
  const { clubs, matches, opening } = league;
  return {
    ...league,
    clubs: [...clubs].sort((a, b) => a.id - b.id),
    matches: [...matches].sort((a, b) => a.round - b.round || a.home - b.home || a.away - b.away),
    // A ranked table's order is itself a fact.
    opening:
      opening?.ranked === false
        ? { ...opening, rows: [...opening.rows].sort((a, b) => a.club - b.club) }
        : opening,
  };
}
