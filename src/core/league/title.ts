import { hasAllFixtures, remainingMatches } from './counted-matches';
import { type ClubId, involves, type League, UNPLAYED } from './league';
import { reachedRound } from './rounds';
import { computeTable } from './table';

/** Whether the club is first alone at the end, or too far ahead on points for any other to reach. */
function hasTitle(league: League, club: ClubId): boolean {
  const [first, ...others] = computeTable(league).rows.filter(({ withdrawn }) => !withdrawn);
  const remaining = remainingMatches(league);
  if (first?.club !== club) return false;
  if (remaining.length === 0) return others.every(({ position }) => position > first.position);
  const toWin = (rival: ClubId): number =>
    remaining.filter((match) => involves(match, rival)).length * league.rules.scoring.win;
  return others.every((rival) => rival.points + toWin(rival.club) < first.points);
}

/** A title is news in the round that decides it, and again at the end. A first phase has none. */
export function isTitleNews(league: League, club: ClubId): boolean {
  if (league.zones.promotedName || !hasAllFixtures(league) || !hasTitle(league, club)) return false;
  const reached = reachedRound(league);
  const matches = league.matches.map((match) =>
    match.round === reached ? { ...match, ...UNPLAYED } : match,
  );
  return remainingMatches(league).length === 0 || !hasTitle({ ...league, matches }, club);
}
