import type { ClubId, League } from '../../league';
import type { ListedTable } from '../../listing';
import { clubFinder } from '../../names/club-finder';
import { computeTable, type Standing } from '../../table';
import type { ClubRecord, Figure } from '../../totals';
import { differingFigures, type FigureDifference } from './compare-table';

/** The likely reason for a club's row to differ from the official one. */
export type Cause =
  /** The official table has more of its matches. */
  | 'missing-result'
  /** It has fewer: it is behind, or a result was entered twice or annulled. */
  | 'extra-result'
  | 'other-score'
  /** Only the points differ, as after a deduction. */
  | 'points'
  | 'withdrawal'
  /** All figures agree, and a tie is broken the other way. */
  | 'order'
  | 'not-listed';

export interface Mismatch {
  readonly club: ClubId;
  readonly cause: Cause;
  readonly figures: readonly (Omit<FigureDifference, 'figure'> & { readonly figure: Figure | 'position' })[];
}

function mismatchOf(ours: Standing, official: ClubRecord, hasWithdrawn: boolean): Mismatch[] {
  const figures = differingFigures(ours, official);
  const played = figures.find(({ figure }) => figure === 'played');
  let cause: Cause = figures.every(({ figure }) => figure === 'points') ? 'points' : 'other-score';
  if (played) cause = played.listed > played.held ? 'missing-result' : 'extra-result';
  if (hasWithdrawn && !ours.withdrawn) return [{ club: ours.club, cause: 'withdrawal', figures }];
  return figures.length > 0 ? [{ club: ours.club, cause, figures }] : [];
}

/** The clubs whose rows differ from those of an official table, in its order. None, and the two tables match. */
export function checkAgainstOfficial(league: League, table: ListedTable): Mismatch[] {
  const find = clubFinder(league);
  const standings = new Map(computeTable(league).rows.map((row) => [row.club, row]));
  const pairs = table.records.flatMap((official, index) => {
    const ours = standings.get(find(official.name) ?? -1);
    return ours ? { ours, official, position: index + 1 } : [];
  });
  const unlisted = [...standings.values()].filter(
    (row) => !row.withdrawn && !pairs.some(({ ours }) => ours === row),
  );
  const mismatches = [
    ...pairs.flatMap(({ ours, official }) =>
      mismatchOf(ours, official, table.withdrawn?.includes(official.name) ?? false),
    ),
    ...unlisted.map(({ club }): Mismatch => ({ club, cause: 'not-listed', figures: [] })),
  ];
  if (mismatches.length > 0) return mismatches;

  // Clubs that share a position here may be listed in any order, and a sheet need not be sorted at all.
  const active = pairs.filter(({ ours }) => !ours.withdrawn);
  const isSorted = active.every(
    ({ ours }, index) => ours.points <= (active[index - 1]?.ours.points ?? ours.points),
  );
  return active
    .filter(
      ({ ours, position }) =>
        isSorted &&
        active.some((other) => (other.position - position) * (other.ours.position - ours.position) < 0),
    )
    .map(({ ours, position }) => ({
      club: ours.club,
      cause: 'order',
      figures: [{ figure: 'position', held: ours.position, listed: position }],
    }));
}
