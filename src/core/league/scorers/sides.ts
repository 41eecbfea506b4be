import type { ClubId, Match, Scorer } from '../league';

/** All that was entered for one side, whether or not it fits the score. */
export function scorersOf({ scorers = [] }: Pick<Match, 'scorers'>, club: ClubId): Scorer[] {
  return scorers.filter((scorer) => scorer.club === club);
}

/** The match with these scorers in place of its own, less those of a club that does not play in it. */
export function withScorers({ scorers: _old, ...match }: Match, given: readonly Scorer[] = []): Match {
  const scorers = [match.home, match.away].flatMap((club) => scorersOf({ scorers: given }, club));
  return scorers.length > 0 ? { ...match, scorers } : match;
}
