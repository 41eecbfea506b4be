// A table does not say which rounds its matches belong to, so it may hide one that was played before its round.

import { gamesInHand } from './games-in-hand';
import { type ClubId, involves, type League, type Match, type Pairing } from './league';
import { openingLedger } from './opening-ledger';

/** Among fewer, two postponed matches explain the same figures. In an odd league, the byes do. */
const FEWEST_CLUBS = 8;

/** The two clubs that the opened table has a match ahead of all the others, until that match is listed. */
export function pairAhead(league: League): ClubId[] {
  const { rows = [], round = 0 } = league.opening ?? {};
  const ahead = rows.filter(({ played, restored }) => (played ?? 0) + restored >= round);
  if (ahead.length !== 2 || rows.length < FEWEST_CLUBS || rows.length % 2 === 1) return [];
  const pair = ahead.map(({ club }) => club);
  const isListed = league.matches.some(
    (match) => match.inOpening && match.round >= round && meets(pair, match),
  );
  return isListed ? [] : pair;
}

function meets(pair: readonly ClubId[], { home, away }: Pairing): boolean {
  return pair.includes(home) && pair.includes(away);
}

/** That pair, if one of them has another opponent in the table's last round: their match is then a later round's. */
function pairThatMetEarly(league: League, arriving: readonly Pairing[]): ClubId[] {
  const pair = pairAhead(league);
  const isOtherMatch = (match: Pairing): boolean =>
    match.round === league.opening?.round && pair.filter((club) => involves(match, club)).length === 1;
  const listed = league.matches.filter(({ inOpening }) => !inOpening);
  return pair.length > 0 && [...listed, ...arriving].some(isOtherMatch) ? pair : [];
}

/** The games in hand, given these new matches: a pair that met early still has the table's last round to play. */
export function gamesInHandGiven(league: League, arriving: readonly Pairing[]): Map<ClubId, number> {
  const pair = pairThatMetEarly(league, arriving);
  const withoutMatch = league.opening?.rows.map((row) =>
    pair.includes(row.club) ? { ...row, played: (row.played ?? 0) - 1 } : row,
  );
  return gamesInHand({
    ...league,
    opening: league.opening && { ...league.opening, rows: withoutMatch ?? [] },
  });
}

/** Whether the opening totals hold this result, though its round comes after theirs. */
export function wasBroughtForward(league: League, result: Match, arriving: readonly Pairing[] = []): boolean {
  // A whole leg later, it is their return match.
  const roundsLater = result.round - (league.opening?.round ?? Infinity);
  return (
    roundsLater > 0 &&
    roundsLater < league.clubs.length &&
    meets(pairThatMetEarly(league, arriving), result) &&
    openingLedger(league).takeOut(result)
  );
}
