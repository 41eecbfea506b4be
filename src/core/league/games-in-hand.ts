import { type ClubId, isDecided, type League, type Pairing } from './league';
import { tallyMatches } from './tally';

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
