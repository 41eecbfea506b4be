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

/** Takes matches out of the opening totals, one at a time, so that they can be listed without counting twice. */
export function openingLedger({ opening, rules }: League): {
  takeOut(match: Match): boolean;
  rest(): Opening | null;
} {
  const rows = new Map(opening?.rows.map((row) => [row.club, row]));
  return {
    takeOut(match) {
      const tallyOf = tallyMatches([match], rules.scoring);
      const [home, away] = [match.home, match.away].map((club) => {
        const row = rows.get(club);
        return row && rowWithout(row, tallyOf(club));
      });
      if (!home || !away) return false;
      rows.set(home.club, home).set(away.club, away);
      return true;
    },
    rest: () => opening && unlessEmpty({ ...opening, rows: [...rows.values()] }),
  };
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
export function mayBeLate(inHand: ReadonlyMap<ClubId, number>, { home, away }: Pairing): boolean {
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
