import {
  type Adjustment,
  type ClubId,
  involves,
  isDecided,
  type League,
  type Match,
  type Opening,
  type OpeningRow,
} from './league';
import { LIMITS } from './limits';
import type { ListedTable } from './listing';
import { countedMatches } from './standing-matches';
import { computeTable } from './table';
import { type Tally, tallyMatches } from './tally';
import { COUNTS, earnedPoints, FIGURES, type Totals } from './totals';

/** A listed table whose clubs have been found in a league. */
export interface PlacedTable {
  readonly round: number;
  readonly rows: readonly (Totals & { readonly club: ClubId })[];
}

/** The round that a table stands after. With an odd number of clubs, there are more rounds than any club has played. */
export function roundOfTable({ records, round }: ListedTable): number {
  const played = records.map((record) => record.played ?? 0);
  const matches = played.reduce((sum, count) => sum + count, 0) / 2;
  const perRound = Math.max(1, Math.floor(records.length / 2));
  return Math.min(Math.max(round ?? 0, ...played, Math.ceil(matches / perRound)), LIMITS.rounds);
}

/** The row without these matches, or null if it cannot have held them. */
function without(row: OpeningRow, tally: Tally): OpeningRow | null {
  const rest = { ...row, restored: row.restored + tally.played };
  for (const figure of FIGURES) {
    const total = row[figure];
    rest[figure] = total === null ? null : total - tally[figure];
  }
  const isImpossible = COUNTS.some(
    (figure) => (rest[figure] ?? 0) < 0 || (rest.played === 0 && rest[figure]),
  );
  return isImpossible && tally.played > 0 ? null : rest;
}

function hidesAnything({ rows }: Opening): boolean {
  return rows.some((row) => row.played !== 0 || COUNTS.some((figure) => row[figure]));
}

/**
 * Makes the league's table equal this one while keeping every listed match: what they do not account for becomes the
 * opening totals, and points that still differ become adjustments. Null if the table contradicts those matches.
 */
export function adoptTable(league: League, table: PlacedTable): League | null {
  const { scoring } = league.rules;
  const tallyOf = tallyMatches(countedMatches(league), scoring);
  const rows: OpeningRow[] = [];
  for (const { club, points, played, won, drawn, lost, goalsFor, goalsAgainst } of table.rows) {
    const rest = without(
      { club, restored: 0, points, played, won, drawn, lost, goalsFor, goalsAgainst },
      tallyOf(club),
    );
    if (!rest) return null;
    const adjusted = league.adjustments.reduce(
      (sum, other) => sum + (other.club === club ? other.points : 0),
      0,
    );
    rows.push({ ...rest, points: earnedPoints(rest, scoring) ?? (rest.points ?? 0) - adjusted });
  }
  const unlisted = league.opening?.rows.filter((held) => !rows.some((row) => row.club === held.club)) ?? [];

  const listedPoints = table.rows.map((row) => row.points ?? earnedPoints(row, scoring) ?? 0);
  const ranked = listedPoints.every((points, index) => points <= (listedPoints[index - 1] ?? points));
  const opening = { round: table.round, ranked, rows: [...rows, ...unlisted] };
  const opened = { ...league, opening: hidesAnything(opening) ? opening : null };

  const counted = new Map(computeTable(opened).rows.map((row) => [row.club, row.points]));
  const differences = table.rows.flatMap(({ club, points }): Adjustment[] => {
    const difference = points === null ? 0 : points - (counted.get(club) ?? 0);
    return difference === 0 ? [] : [{ club, points: difference, origin: 'file', reason: '', round: 0 }];
  });
  return { ...opened, adjustments: [...league.adjustments, ...differences] };
}

/** Takes matches out of the opening totals, one at a time, so that they can be listed without counting twice. */
export function openingLedger(league: League): { takeOut(match: Match): boolean; rest(): Opening | null } {
  const { opening, rules } = league;
  const rows = new Map(opening?.rows.map((row) => [row.club, row]));
  return {
    takeOut(match) {
      const tallyOf = tallyMatches([match], rules.scoring);
      const [home, away] = [match.home, match.away].map((club) => {
        const row = rows.get(club);
        return row && without(row, tallyOf(club));
      });
      if (!home || !away) return false;
      rows.set(home.club, home).set(away.club, away);
      return true;
    },
    rest() {
      const rest = opening && { ...opening, rows: [...rows.values()] };
      return rest && hidesAnything(rest) ? rest : null;
    },
  };
}

/** How many of the club's matches are only in the opening totals; null if even that is unknown. */
export function hiddenMatches(league: League, club: ClubId): number | null {
  const row = league.opening?.rows.find((candidate) => candidate.club === club);
  return row ? row.played : 0;
}

/** The clubs that had played fewer matches than there were rounds, and so may still have one to play. */
export function clubsWithGamesInHand(league: League): Set<ClubId> {
  const round = league.opening?.round ?? 0;
  const listed = league.matches.filter((match) => match.round <= round && isDecided(match));
  const played = (club: ClubId): number =>
    (hiddenMatches(league, club) ?? 0) + listed.filter((match) => involves(match, club)).length;
  return new Set(league.clubs.map((club) => club.id).filter((club) => played(club) < round));
}
