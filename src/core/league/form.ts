import { daysBetween } from '../days';
import { countedMatches } from './counted-matches';
import { type ClubId, involves, type League, type Match } from './league';
import { reachedRound } from './rounds';

export type Form = 'won' | 'drawn' | 'lost';

/** A shoot-out counts where the match itself was drawn. */
export function formIn(match: Match, club: ClubId): Form {
  if (!match.score) return 'lost';
  const [home, away] = match.score[0] === match.score[1] ? (match.penalties ?? match.score) : match.score;
  if (home === away) return 'drawn';
  return home > away === (match.home === club) ? 'won' : 'lost';
}

/** The club's matches as they were played: by date where all have one, since a postponed match keeps its round. */
export function inPlayingOrder(matches: readonly Match[], club: ClubId): Match[] {
  const own = matches.filter((match) => involves(match, club)).sort((a, b) => a.round - b.round);
  return own.every((match) => match.date) ? own.sort((a, b) => daysBetween(b.date ?? '', a.date ?? '')) : own;
}

/** The results that make up form. One awarded for a round still to come is in the table, but has not happened. */
export function resultsSoFar(league: League, afterRound?: number): Match[] {
  const reached = reachedRound(league);
  return countedMatches(league, afterRound).filter(
    ({ status, round }) => status === 'played' || round <= reached,
  );
}
