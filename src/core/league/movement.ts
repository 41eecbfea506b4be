import type { ClubId, League } from './league';
import { computeTable, type Table } from './table';

/** The first round whose table can be known. */
export function firstKnownRound(league: League): number {
  return Math.max(1, league.opening?.round ?? 1);
}

/** Places gained since the round before; nothing where that round's table cannot be known. */
export function movement(league: League, table: Table, round: number): Map<ClubId, number> {
  if (round <= firstKnownRound(league)) return new Map();
  const before = new Map(
    computeTable(league, { afterRound: round - 1 }).rows.map((row) => [row.club, row.position]),
  );
  return new Map(table.rows.map(({ club, position }) => [club, (before.get(club) ?? position) - position]));
}
