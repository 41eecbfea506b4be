import { clubKey } from '../club-names';
import { isDecided, type League } from '../league';
import { listMatches } from './incoming';

export interface LeagueComparison {
  readonly verdict: 'same' | 'older' | 'newer';
  /** Results held here that the other copy lacks or has differently. */
  readonly resultsLost: number;
}

/** How another copy of a league stands to the one held. */
export function compareLeagues(held: League, other: League): LeagueComparison {
  const results = (league: League): string[] =>
    listMatches(league)
      .filter(isDecided)
      .map(
        ({ round, home, away, status, score }) =>
          `${round} ${clubKey(home)} ${clubKey(away)} ${status} ${score}`,
      );
  const kept = new Set(results(other));
  const resultsLost = results(held).filter((result) => !kept.has(result)).length;
  if (other.changedAt === held.changedAt) return { verdict: 'same', resultsLost };
  return { verdict: other.changedAt > held.changedAt ? 'newer' : 'older', resultsLost };
}
