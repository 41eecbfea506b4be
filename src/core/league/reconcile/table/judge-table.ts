import { wasReinstated } from '../../history/fingerprints';
import { historyOf, timesPlayed } from '../../history/history';
import { activeClubs, type League } from '../../league';
import { reachedRound } from '../../rounds';
import { computeTable } from '../../table';
import type { Figure } from '../../totals';
import { adoptTable, type PlacedTable } from './adopt-table';
import { compareTable, type TableComparison } from './compare-table';

/** A secretary can miss a weekend or two. A table further ahead is as likely to be another season's. */
const MOST_ROUNDS_AHEAD = 2;

/** Why a table's figures are not taken unless the user says so. */
export type TableDoubt = 'differs' | 'clubs-missing' | 'maybe-old' | 'far-ahead';

export interface JudgedTable extends TableComparison {
  /** The league with the table's figures. Null if the table is no news, or contradicts the results that are listed. */
  readonly adopted: League | null;
  readonly doubt: TableDoubt | null;
}

/** The league as the table's maker saw it, who may not have known that a withdrawn club's matches are void. */
function asTableCounts(league: League, table: PlacedTable): League {
  const played = new Map(computeTable(league).rows.map((row) => [row.club, row.played ?? 0]));
  const isCounted = (id: number): boolean =>
    table.rows.some((row) => row.club === id && (row.played ?? 0) > (played.get(id) ?? 0));
  const clubs = league.clubs.map((club) =>
    club.withdrawal?.matches === 'void' && isCounted(club.id) ? { ...club, withdrawal: null } : club,
  );
  return clubs.every((club, index) => club === league.clubs[index]) ? league : { ...league, clubs };
}

/** Whether all that the table adds for a club that was reinstated is the defeats that its withdrawal had brought. */
function awardsReinstated(league: League, differences: TableComparison['differences']): boolean {
  return differences.some(({ club: id, figures }) => {
    const gain = (name: Figure): number =>
      figures.reduce((sum, { figure, held, listed }) => (figure === name ? listed - held : sum), 0);
    const isForfeits =
      gain('lost') > 0 &&
      gain('goalsFor') === 0 &&
      gain('goalsAgainst') === gain('played') * league.rules.forfeitGoals;
    return isForfeits && league.clubs.some((club) => club.id === id && wasReinstated(league, club));
  });
}

function doubtAbout(
  league: League,
  table: PlacedTable,
  { verdict, differences }: TableComparison,
): TableDoubt | null {
  if (activeClubs(league).some((club) => !table.rows.some((row) => row.club === club)))
    return 'clubs-missing';
  if (verdict !== 'ahead') return 'differs';
  const gains = differences.flatMap(({ figures }) =>
    figures.flatMap(({ figure, held, listed }) => (figure === 'played' ? listed - held : [])),
  );
  const gained = gains.reduce((sum, gain) => sum + gain, 0);
  if (timesPlayed(league) + gained <= historyOf(league).mostPlayed || awardsReinstated(league, differences))
    return 'maybe-old';
  const isFinal = table.round >= league.rules.legs * (league.clubs.length - 1);
  // A league with no results yet is being joined in mid-season.
  return Math.max(...gains) > MOST_ROUNDS_AHEAD && (reachedRound(league) > 0 || isFinal) ? 'far-ahead' : null;
}

/** A table has totals and no stamps, so it is taken unasked only where it can be nothing but the next rounds. */
export function judgeTable(league: League, table: PlacedTable): JudgedTable {
  const counted = asTableCounts(league, table);
  const comparison = compareTable(counted, table);
  if (comparison.verdict !== 'ahead' && comparison.verdict !== 'differs') {
    const verdict = counted !== league && comparison.verdict === 'same' ? 'older' : comparison.verdict;
    return { ...comparison, verdict, adopted: null, doubt: null };
  }
  const adopted = adoptTable(counted, table);
  return {
    ...comparison,
    adopted: adopted && { ...adopted, clubs: league.clubs },
    doubt: counted === league ? doubtAbout(league, table, comparison) : 'differs',
  };
}
