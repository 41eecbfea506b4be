import type { ClubId, League } from '../../league';
import type { ListedTable } from '../../listing';
import { clubFinder } from '../../names/club-finder';
import { computeTable } from '../../table';
import { COUNTS, FIGURES, type Figure, type Totals } from '../../totals';
import { type PlacedTable, roundOfTable } from './adopt-table';

export interface FigureDifference {
  readonly figure: Figure;
  readonly held: number;
  readonly listed: number;
}

export interface RowDifference {
  readonly club: ClubId;
  readonly figures: readonly FigureDifference[];
}

export interface TableComparison {
  readonly verdict: 'same' | 'zeros' | 'older' | 'ahead' | 'differs';
  readonly differences: readonly RowDifference[];
}

/** The table's rows by the league's clubs, without those that it does not know or that come twice. */
export function placeTable(league: League, table: ListedTable): PlacedTable {
  const find = clubFinder(league);
  const rows = new Map<ClubId, PlacedTable['rows'][number]>();
  for (const record of table.records) {
    const club = find(record.name);
    if (club !== undefined && !rows.has(club)) rows.set(club, { ...record, club });
  }
  return { round: roundOfTable(table), rows: [...rows.values()] };
}

function isAllZeros({ rows }: PlacedTable): boolean {
  return rows.every((row) => COUNTS.every((figure) => !row[figure]) && (row.played === 0 || !row.points));
}

/** Whether the table differs only by lacking each club's latest rulings. */
function predatesRulings({ adjustments }: League, differences: readonly RowDifference[]): boolean {
  return differences.every(({ club, figures }) => {
    const rulings = adjustments.filter(
      (adjustment) => adjustment.club === club && adjustment.origin === 'ruling',
    );
    const since = rulings.map((_, first) =>
      rulings.slice(first).reduce((sum, { points }) => sum + points, 0),
    );
    return figures.every(({ figure, held, listed }) => figure === 'points' && since.includes(held - listed));
  });
}

/** Figures that either row lacks are not compared. */
export function differingFigures(ours: Totals | undefined, theirs: Totals): FigureDifference[] {
  return FIGURES.flatMap((figure) => {
    const [held, listed] = [ours?.[figure] ?? null, theirs[figure]];
    return held === null || listed === null || held === listed ? [] : { figure, held, listed };
  });
}

/** How a table stands to the league's own. */
export function compareTable(league: League, table: PlacedTable): TableComparison {
  const own = new Map(computeTable(league).rows.map((row) => [row.club, row]));
  const differences = table.rows
    .map((row) => ({ club: row.club, figures: differingFigures(own.get(row.club), row) }))
    .filter(({ figures }) => figures.length > 0);

  if (differences.length === 0) return { verdict: 'same', differences };
  const games = differences.flatMap(({ figures }) => figures.filter(({ figure }) => figure === 'played'));
  if (games.length === 0)
    return { verdict: predatesRulings(league, differences) ? 'older' : 'differs', differences };
  if (isAllZeros(table)) return { verdict: 'zeros', differences };
  if (games.every(({ held, listed }) => listed < held)) return { verdict: 'older', differences };
  return { verdict: games.every(({ held, listed }) => listed > held) ? 'ahead' : 'differs', differences };
}
