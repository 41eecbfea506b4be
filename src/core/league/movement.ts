import { oncePer } from '../memoized';
import { type ClubId, isDecided, type League } from './league';
import { reachedRound } from './rounds';
import { computeTable, type Table } from './table';

/** The first round whose table can be known: that of the opening totals, else the first with a result. */
export function firstKnownRound({ opening, matches }: League): number {
  if (opening) return Math.max(1, opening.round);
  const first = matches.reduce(
    (least, match) => (isDecided(match) ? Math.min(least, match.round) : least),
    Infinity,
  );
  return first === Infinity ? 1 : first;
}

export function placesGained(before: Table, after: Table): Map<ClubId, number> {
  const earlier = new Map(before.rows.map((row) => [row.club, row.position]));
  return new Map(after.rows.map(({ club, position }) => [club, (earlier.get(club) ?? position) - position]));
}

/** Places gained since the round before; nothing where that round's table cannot be known. */
export function movement(league: League, table: Table, round: number): Map<ClubId, number> {
  if (round <= firstKnownRound(league)) return new Map();
  return placesGained(computeTable(league, { afterRound: round - 1 }), table);
}

export const currentTable = oncePer((league: League): Table => computeTable(league));

export const currentMoves = oncePer(
  (league: League): ReadonlyMap<ClubId, number> =>
    movement(league, currentTable(league), reachedRound(league)),
);
