import { type Change, changesBetween } from '../history/fact-changes';
import { hasSeenAll, historyOf } from '../history/history';
import { isDecided, type League } from '../league';
import { alignedWith } from './align-clubs';

/** Two versions `differ` if each has something of its own, or if nothing shows which is later. */
export type Age = 'same' | 'newer' | 'older' | 'differs';

/** How another version stands to mine, and how many of my results it lacks or has differently. */
export function ageOf(mine: League, other: League): { age: Age; resultsLost: number } {
  const theirs = alignedWith(mine, other);
  const isWithheld = (change: Change): boolean =>
    change.mine?.kind === 'scorers' && !change.theirs && theirs.history?.scorersSeen !== undefined;
  const changes = changesBetween(mine, theirs).filter((change) => !isWithheld(change));
  const resultsLost = changes.filter(
    (change) => change.mine?.kind === 'outcome' && isDecided(change.mine.match),
  ).length;
  if (changes.length === 0) return { age: 'same', resultsLost };
  const [isNewer, isOlder] = [
    theirs.history && hasSeenAll(theirs.history, historyOf(mine)),
    theirs.history && hasSeenAll(historyOf(mine), theirs.history),
  ];
  return { age: isNewer === isOlder ? 'differs' : isNewer ? 'newer' : 'older', resultsLost };
}

/** Whether the other has saves that mine has not seen, while mine has some of its own: neither can replace the other. */
export function haveDiverged(mine: League, other: League): boolean {
  if (!mine.history || !other.history || hasSeenAll(mine.history, other.history)) return false;
  return ageOf(mine, other).age === 'differs';
}
