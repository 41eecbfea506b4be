import { asAfterRound, countedMatches, isSeasonOver } from './counted-matches';
import type { Adjustment, Club, ClubId, League, Match, OpeningRow, SettledTie } from './league';
import type { Scoring } from './rules';
import { type Tally, tallyMatches, type Venue } from './tally';
import { breakTie, isSameTie, type TieBreak } from './ties/tie-breaks';
import { type ClubRecord, earnedPoints } from './totals';

export interface Standing extends ClubRecord {
  readonly club: ClubId;
  readonly points: number;
  /** Clubs that nothing separates share one: 1, 2, 2, 4. */
  readonly position: number;
  readonly withdrawn: boolean;
}

export interface Table {
  readonly rows: readonly Standing[];
  readonly ties: readonly TieBreak<Standing>[];
}

export interface TableView {
  /** Not before the opening totals' round, whose earlier tables cannot be known. */
  readonly afterRound?: number;
  /** Home and away tables hold listed matches only: no opening totals, no adjustments. */
  readonly venue?: Venue;
}

type Row = Standing & { points: number; position: number };

function rowFor(club: Club, tally: Tally, opening: OpeningRow | undefined, scoring: Scoring): Row {
  const plus = (counted: number, before: number | null = 0): number | null =>
    before === null ? null : before + counted;
  return {
    club: club.id,
    name: club.name,
    position: 0,
    withdrawn: club.withdrawal !== null,
    points: tally.points + (opening ? (earnedPoints(opening, scoring) ?? opening.points ?? 0) : 0),
    played: plus(tally.played, opening?.played),
    won: plus(tally.won, opening?.won),
    drawn: plus(tally.drawn, opening?.drawn),
    lost: plus(tally.lost, opening?.lost),
    goalsFor: plus(tally.goalsFor, opening?.goalsFor),
    goalsAgainst: plus(tally.goalsAgainst, opening?.goalsAgainst),
  };
}

interface Level {
  readonly rows: Row[];
  readonly meetings: Match[];
}

/** Groups clubs by points, best first and the withdrawn last, each group with the matches inside it. */
function levels(rows: readonly Row[], matches: readonly Match[]): Level[] {
  const groups: Level[] = [];
  const groupOf: Level[] = [];
  const compare = (a: Row, b: Row): number =>
    Number(a.withdrawn) - Number(b.withdrawn) || b.points - a.points;
  for (const row of rows.toSorted(compare)) {
    let group = groups.at(-1);
    if (!group?.rows[0] || compare(group.rows[0], row) !== 0) {
      group = { rows: [], meetings: [] };
      groups.push(group);
    }
    group.rows.push(row);
    groupOf[row.club] = group;
  }
  for (const match of matches) {
    if (groupOf[match.home] === groupOf[match.away]) groupOf[match.home]?.meetings.push(match);
  }
  return groups;
}

export function tieOf(
  { opening }: League,
  clubs: readonly ClubId[],
  tallyOf: (club: ClubId) => Tally,
): SettledTie {
  const hidden = (club: ClubId): number => opening?.rows.find((row) => row.club === club)?.played ?? 0;
  return { clubs, played: clubs.reduce((sum, club) => sum + tallyOf(club).played + hidden(club), 0) };
}

/**
 * An opened table's points stand. It either gave a forfeit the points of a defeat or has an adjustment for them, so
 * listing that forfeit must not take them away again.
 */
function keptDefeats(
  { rules }: League,
  matches: readonly Match[],
): Pick<Adjustment, 'club' | 'points' | 'round'>[] {
  const points = rules.scoring.loss;
  return (points === 0 ? [] : matches).flatMap(({ inOpening, status, score, home, away, round }) =>
    inOpening && status === 'awarded' && score[0] !== score[1]
      ? { club: score[0] < score[1] ? home : away, points, round }
      : [],
  );
}

export function computeTable(season: League, view: TableView = {}): Table {
  const { afterRound = Number.POSITIVE_INFINITY, venue = 'all' } = view;
  const league = asAfterRound(season, afterRound);
  const { rules, handOrder, settledTies } = league;
  const opening = venue === 'all' ? league.opening : null;
  const openingRows = new Map(opening?.rows.map((row) => [row.club, row]));
  const matches = countedMatches(league, afterRound);
  const tallyOf = tallyMatches(matches, rules.scoring, venue);

  const unranked = league.clubs.map((club) =>
    rowFor(club, tallyOf(club.id), openingRows.get(club.id), rules.scoring),
  );
  for (const { club, points, round } of venue === 'all'
    ? [...league.adjustments, ...keptDefeats(league, matches)]
    : []) {
    const row = unranked.find((candidate) => candidate.club === club);
    if (row && round <= afterRound) row.points += points;
  }

  let over: boolean | undefined;
  const context = {
    // Head-to-head means nothing in a table of half of each club's matches.
    rules:
      venue === 'all' ? rules : { ...rules, criteria: ['goal-difference', 'wins', 'goals-for'] as const },
    handOrderOf(clubs: readonly ClubId[]): readonly ClubId[] | undefined {
      if (venue !== 'all') return undefined;
      if (!settledTies) return clubs.every((club) => handOrder.includes(club)) ? handOrder : undefined;
      const tie = tieOf(league, clubs, tallyOf);
      return settledTies.find((settled) => isSameTie(settled, tie))?.clubs;
    },
    hasHiddenMatches: (club: ClubId): boolean => openingRows.has(club) && openingRows.get(club)?.played !== 0,
    isSeasonOver: (): boolean => {
      over ??= isSeasonOver(league) && league.matches.every((match) => match.round <= afterRound);
      return over;
    },
  };
  const inFileOrder = (tied: readonly Row[]): TieBreak<Row> | null => {
    if (
      !opening?.ranked ||
      tied.some(({ club }) => tallyOf(club).played !== openingRows.get(club)?.restored)
    ) {
      return null;
    }
    const order = opening.rows.flatMap(({ club }) => tied.filter((row) => row.club === club));
    return { order, verdicts: order.slice(1).map(() => ({ by: 'file-order' })), obstacles: [] };
  };

  const rows: Row[] = [];
  const ties: TieBreak<Row>[] = [];
  for (const { rows: level, meetings } of levels(unranked, matches)) {
    const tie = level.length > 1 ? (inFileOrder(level) ?? breakTie(level, { ...context, meetings })) : null;
    if (tie) ties.push(tie);
    (tie?.order ?? level).forEach((row, index) => {
      const sharesWith = tie?.verdicts[index - 1]?.by === 'nothing' ? rows.at(-1) : undefined;
      row.position = sharesWith?.position ?? rows.length + 1;
      rows.push(row);
    });
  }
  return { rows, ties };
}

/** Before the first result every club shares first place, so none is in a zone. */
export function hasBegun({ rows }: Table): boolean {
  return rows.some(({ played }) => played !== 0);
}
