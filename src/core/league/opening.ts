import {
  type ClubId,
  isDecided,
  type League,
  type Match,
  type Opening,
  type OpeningRow,
  type Pairing,
} from './league';
import { type Tally, tallyMatches } from './tally';
import { COUNTS, FIGURES } from './totals';

/** The row without these matches, or null if it cannot have held them. */
export function rowWithout(row: OpeningRow, tally: Tally): OpeningRow | null {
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

/** Null once the listed matches account for everything. */
export function unlessEmpty(opening: Opening): Opening | null {
  return opening.rows.some((row) => row.played !== 0 || COUNTS.some((figure) => row[figure]))
    ? opening
    : null;
}

function rowWith(row: OpeningRow, tally: Tally): OpeningRow {
  const whole = { ...row, restored: Math.max(0, row.restored - tally.played) };
  for (const figure of FIGURES) {
    const rest = row[figure];
    whole[figure] = rest === null ? null : rest + tally[figure];
  }
  return whole;
}

/** The row with one match fewer, and as near to the rest as its figures allow. */
function rowForcedWithout(row: OpeningRow, tally: Tally): OpeningRow {
  const rest = { ...row, restored: row.restored + 1 };
  for (const figure of FIGURES) {
    const total = row[figure];
    rest[figure] = total === null ? null : (row.played ?? 2) <= 1 ? 0 : Math.max(0, total - tally[figure]);
  }
  return rest;
}

function emptyRow(club: ClubId): OpeningRow {
  return { club, restored: 0, points: 0, played: 0, won: 0, drawn: 0, lost: 0, goalsFor: 0, goalsAgainst: 0 };
}

export interface OpeningLedger {
  /** False if the totals cannot have held it. */
  takeOut(match: Match): boolean;
  /** For a match that the totals hold with another score. */
  forceOut(match: Match): void;
  putBack(match: Match): void;
  rest(): Opening | null;
}

/** Moves matches out of the opening totals and back, one at a time, so that each counts once. */
export function openingLedger({ opening, rules, clubs, matches }: League): OpeningLedger {
  const rows = new Map((opening?.rows ?? clubs.map(({ id }) => emptyRow(id))).map((row) => [row.club, row]));
  const change = (match: Match, move: (row: OpeningRow, tally: Tally) => OpeningRow | null): boolean => {
    const tallyOf = tallyMatches([match], rules.scoring);
    const [home, away] = [match.home, match.away].map((club) =>
      move(rows.get(club) ?? emptyRow(club), tallyOf(club)),
    );
    if (home && away) rows.set(home.club, home).set(away.club, away);
    return Boolean(home && away);
  };
  // Totals that the listed matches had wholly explained begin again at the last round that they held.
  const lastHeld = (): number =>
    matches.reduce((last, { round, inOpening }) => (inOpening ? Math.max(last, round) : last), 0);
  return {
    takeOut: (match) => change(match, rowWithout),
    forceOut: (match) => void change(match, rowForcedWithout),
    putBack: (match) => void change(match, rowWith),
    rest: () =>
      unlessEmpty({ ...(opening ?? { round: lastHeld(), ranked: false }), rows: [...rows.values()] }),
  };
}

export function takenOut(match: Match): Match {
  return { ...match, inOpening: true };
}

export function notTakenOut({ inOpening: _, ...match }: Match): Match {
  return match;
}

/** The figures of the table that was opened, by club. Listing one of its results, or removing it, leaves them as they are. */
export function openedTable({ opening, matches, rules }: League): (number | null)[][] {
  const tallyOf = tallyMatches(
    matches.filter(({ inOpening }) => inOpening),
    rules.scoring,
  );
  return (opening?.rows ?? [])
    .map((row) => rowWith(row, tallyOf(row.club)))
    .sort((a, b) => a.club - b.club)
    .map((row) => [row.club, ...COUNTS.map((figure) => row[figure]), row.won === null ? row.points : null]);
}

export function isCovered({ opening }: League, { round }: Pick<Pairing, 'round'>): boolean {
  return round <= (opening?.round ?? 0);
}

/** How many of the club's matches are only in the opening totals; null if even that is unknown. */
export function hiddenMatches({ opening }: League, club: ClubId): number | null {
  const row = opening?.rows.find((candidate) => candidate.club === club);
  return row ? row.played : 0;
}

/** The covered rounds in which each club has not played, by a postponement or a bye. Clubs with none are left out. */
export function gamesInHand(league: League): Map<ClubId, number> {
  const listed = league.matches.filter((match) => isCovered(league, match) && isDecided(match));
  const tallyOf = tallyMatches(listed, league.rules.scoring);
  const inHand = (club: ClubId): number =>
    (league.opening?.round ?? 0) - (hiddenMatches(league, club) ?? 0) - tallyOf(club).played;
  return new Map(league.clubs.flatMap(({ id }) => (inHand(id) > 0 ? [[id, inHand(id)]] : [])));
}

/** A result in a covered round can be outside the totals only if both clubs have a game in hand. */
export function mayBeLate(
  inHand: ReadonlyMap<ClubId, number>,
  { home, away }: Pick<Pairing, 'home' | 'away'>,
): boolean {
  return (inHand.get(home) ?? 0) > 0 && (inHand.get(away) ?? 0) > 0;
}

/** The games in hand that are left once this match has used up one of each club's. */
export function afterPlaying(
  inHand: ReadonlyMap<ClubId, number>,
  { home, away }: Pairing,
): Map<ClubId, number> {
  return new Map(
    [...inHand].map(([club, games]) => [club, club === home || club === away ? games - 1 : games]),
  );
}
