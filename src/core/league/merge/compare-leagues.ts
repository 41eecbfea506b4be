import { clubKey } from '../clubs';
import { isDecided, type League } from '../league';
import { computeTable } from '../table';
import { listMatches } from './incoming';

export interface LeagueComparison {
  /** A `twin` has another id: it was made apart, from the same season's table file or log. */
  readonly verdict: 'same' | 'older' | 'newer' | 'twin';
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
  if (other.id !== held.id) return { verdict: 'twin', resultsLost };
  if (other.changedAt === held.changedAt) return { verdict: 'same', resultsLost };
  return { verdict: other.changedAt > held.changedAt ? 'newer' : 'older', resultsLost };
}

export function hasSameTable(a: League, b: League): boolean {
  const spell = (league: League): string =>
    `${computeTable(league)
      .rows.map((row) => `${clubKey(row.name)} ${row.played} ${row.points} ${row.goalsFor}`)
      .sort()}`;
  return (a.opening !== null || a.matches.some(isDecided)) && spell(a) === spell(b);
}
