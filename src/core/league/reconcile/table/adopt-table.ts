import { earlyReading } from '../../brought-forward';
import { countedMatches } from '../../counted-matches';
import { hiddenMatches, isCovered, mayBeLate } from '../../games-in-hand';
import {
  type Adjustment,
  type ClubId,
  isDecided,
  type League,
  type Match,
  type OpeningRow,
} from '../../league';
import { LIMITS } from '../../limits';
import type { ListedTable } from '../../listing';
import { rowWithout, takenOut, unlessEmpty } from '../../opening-ledger';
import { computeTable } from '../../table';
import { tallyMatches } from '../../tally';
import { COUNTS, earnedPoints, type Figure, type Totals } from '../../totals';

/** A listed table whose clubs have been found in a league. */
export interface PlacedTable {
  readonly round: number;
  readonly rows: readonly (Totals & { readonly club: ClubId })[];
}

/** The last round that a table has matches of. With an odd number of clubs, that is more than any club has played. */
export function roundOfTable({ records, round }: ListedTable): number {
  const played = records.map((record) => record.played ?? 0).sort((a, b) => b - a);
  const [most = 0, next = 0] = played;
  const matches = played.reduce((sum, count) => sum + count, 0) / 2;
  // A club far ahead of all others has withdrawn, and had the rest of its season awarded.
  const counted =
    most > next + 2 ? next : Math.max(most, Math.ceil(matches / Math.max(1, Math.floor(played.length / 2))));
  return Math.min(Math.max(round ?? 0, counted), LIMITS.rounds);
}

/** Without the fixtures whose results are now somewhere in the opening totals: they are no longer to be played. */
function withoutHiddenFixtures(league: League): League {
  const isInQuestion = (match: Match): boolean => isCovered(league, match) && !isDecided(match);
  const unplayed = new Map(league.clubs.map(({ id }) => [id, -(hiddenMatches(league, id) ?? 0)]));
  for (const { home, away } of league.matches.filter(isInQuestion)) {
    for (const club of [home, away]) unplayed.set(club, (unplayed.get(club) ?? 0) + 1);
  }
  // A club that played early may still have its match of the table's last round to play.
  const reading = earlyReading(league);
  const mayBeToPlay = (match: Match): boolean =>
    mayBeLate(unplayed, match) ||
    (reading !== null &&
      match.round > reading.round &&
      !(reading.ahead.has(match.home) && reading.ahead.has(match.away)));
  return {
    ...league,
    matches: league.matches.filter((match) => !isInQuestion(match) || mayBeToPlay(match)),
  };
}

/** One adjustment a club for whatever still separates its points from the table's. */
function withPointsOf(league: League, table: PlacedTable): League {
  const listed = new Map(table.rows.flatMap(({ club, points }) => (points === null ? [] : [[club, points]])));
  const isRedone = ({ club, origin }: Adjustment): boolean => origin === 'file' && listed.has(club);
  const kept = league.adjustments.filter((adjustment) => !isRedone(adjustment));
  const redone = computeTable({ ...league, adjustments: kept }).rows.flatMap(
    ({ club, points: counted }): Adjustment[] => {
      const points = (listed.get(club) ?? counted) - counted;
      const held = league.adjustments.find(
        (other) => isRedone(other) && other.club === club && other.points === points,
      );
      return points === 0 ? [] : [held ?? { club, points, origin: 'file', reason: '', round: 0 }];
    },
  );
  return { ...league, adjustments: [...kept, ...redone] };
}

/**
 * Makes the league's table equal this one while keeping every result: what they do not account for becomes the
 * opening totals, and points that still differ become adjustments. Null if the table contradicts those results.
 */
export function adoptTable(league: League, table: PlacedTable): League | null {
  const { scoring } = league.rules;
  const tallyOf = tallyMatches(countedMatches(league), scoring);
  const hidesNoMore = table.rows.every(
    ({ club, played }) => played === tallyOf(club).played + (hiddenMatches(league, club) ?? 0),
  );
  const rows: OpeningRow[] = [];
  for (const { club, points, played, won, drawn, lost, goalsFor, goalsAgainst } of table.rows) {
    const rest = rowWithout(
      { club, restored: 0, points, played, won, drawn, lost, goalsFor, goalsAgainst },
      tallyOf(club),
    );
    // Other figures for the same matches may be about a listed result, which the totals must not then contradict.
    const before = league.opening?.rows.find((row) => row.club === club);
    const differs = (figure: Figure): boolean =>
      (rest?.[figure] ?? null) !== null &&
      (before?.[figure] ?? null) !== null &&
      rest?.[figure] !== before?.[figure];
    if (!rest || (hidesNoMore && rest.restored > 0 && COUNTS.some(differs))) return null;
    const ruled = league.adjustments.filter((other) => other.club === club && other.origin !== 'file');
    rows.push({
      ...rest,
      points:
        earnedPoints(rest, scoring) ?? ruled.reduce((left, other) => left - other.points, rest.points ?? 0),
    });
  }
  const unlisted = league.opening?.rows.filter((held) => !rows.some((row) => row.club === held.club)) ?? [];

  const listedPoints = table.rows.map((row) => row.points ?? earnedPoints(row, scoring) ?? 0);
  const ranked = listedPoints.every((points, index) => points <= (listedPoints[index - 1] ?? points));
  // A table that hides no more matches than before takes no earlier table away.
  const round = league.opening && hidesNoMore ? league.opening.round : table.round;
  const opening = unlessEmpty({ round, ranked, rows: [...rows, ...unlisted] });
  const counted = new Set(opening && !hidesNoMore ? countedMatches(league) : []);
  const opened = {
    ...league,
    opening,
    matches: league.matches.map((match) => (counted.has(match) ? takenOut(match) : match)),
  };
  return withPointsOf(hidesNoMore ? opened : withoutHiddenFixtures(opened), table);
}
