import { afterPlaying, mayBeLate } from '../../games-in-hand';
import { type ClubId, involves, type League, type Match } from '../../league';
import { rowWithout } from '../../opening-ledger';
import { tallyMatches } from '../../tally';

/** Enough for a season's postponements; past it, the caller falls back on the order of the list. */
const MOST_TRIES = 2_000;

/** The results that must have been played late for all the others to fit in the opening totals; null if none do. */
export function findLateMatches(
  league: League,
  results: readonly Match[],
  gamesInHand: ReadonlyMap<ClubId, number>,
): Set<Match> | null {
  const late = new Set<Match>();
  const rows = new Map(league.opening?.rows.map((row) => [row.club, row]));
  const own = new Map(league.clubs.map(({ id }) => [id, results.filter((match) => involves(match, id))]));
  const inside = (club: ClubId): Match[] => own.get(club)?.filter((match) => !late.has(match)) ?? [];
  const fits = (club: ClubId): boolean => {
    const [row, matches] = [rows.get(club), inside(club)];
    return (
      matches.length === 0 ||
      (row !== undefined && rowWithout(row, tallyMatches(matches, league.rules.scoring)(club)) !== null)
    );
  };

  let tries = MOST_TRIES;
  function search(suspects: readonly ClubId[], allowance: ReadonlyMap<ClubId, number>): boolean {
    const misfits = suspects.filter((club) => !fits(club));
    const [club] = misfits;
    if (club === undefined) return true;
    for (const match of inside(club)) {
      if (!mayBeLate(allowance, match) || tries-- <= 0) continue;
      late.add(match);
      // Leaving a match out never makes another club's totals overflow.
      if (search(misfits, afterPlaying(allowance, match))) return true;
      late.delete(match);
    }
    return false;
  }

  // First as in a whole history, where each club has exactly as many late matches as it has too many.
  const clubs = [...own.keys()];
  const surplus = (club: ClubId): number =>
    Math.min(gamesInHand.get(club) ?? 0, inside(club).length - (rows.get(club)?.played ?? 0));
  return search(clubs, new Map(clubs.map((club) => [club, surplus(club)]))) || search(clubs, gamesInHand)
    ? late
    : null;
}
