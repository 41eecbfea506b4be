import { daysBetween } from '../../days';
import type { Change } from '../history/fact-changes';
import { isDecided } from '../league';
import type { Difference } from './differences';

/** Fewer than this are corrections. */
const FEWEST_CONTRADICTIONS = 3;
/** No match is moved by so long. */
const DAYS_TO_ANOTHER_SEASON = 270;

function contradicts({ mine, theirs }: Change): boolean {
  if (mine?.kind === 'outcome') return isDecided(mine.match);
  const [held, given] = [mine, theirs].map((fact) => fact?.kind === 'schedule' && fact.match.date);
  return !!held && !!given && Math.abs(daysBetween(held, given)) > DAYS_TO_ANOTHER_SEASON;
}

/**
 * Whether a source without stamps contradicts more of the league's results than it repeats. The same clubs play every
 * season, so what it would add is then probably another season's.
 */
export function isOtherSeason(differences: readonly Difference[], agreeing: number, refused = 0): boolean {
  const disputed = differences.filter(({ verdict }) => verdict !== 'take' && verdict !== 'keep');
  const count = disputed.reduce(
    (sum, { verdict, changes }) => sum + (verdict === 'repeats' ? 1 : changes.filter(contradicts).length),
    refused,
  );
  return count >= FEWEST_CONTRADICTIONS && count > agreeing;
}

export function unticked(
  differences: readonly Difference[],
  verdict: 'doubtful' | 'undoes' = 'doubtful',
): Difference[] {
  const isAddition = (difference: Difference): boolean =>
    difference.verdict === 'take' || difference.verdict === 'doubtful';
  return differences.map((difference) => (isAddition(difference) ? { ...difference, verdict } : difference));
}
