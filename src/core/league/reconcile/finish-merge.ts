import { factsOf } from '../history/facts';
import { replacedBy } from '../history/fingerprints';
import { hasSeen, historyOf, joinHistories, knowsAll } from '../history/history';
import { OPENING_KEY } from '../history/subjects';
import type { History, League } from '../league';
import type { Difference } from './differences';
import type { Earlier } from './opening/earlier-results';
import { type Choices, choiceOn, takeDifferences } from './take';
import { hasSameFigures } from './versions';

/** Two whole versions of a league, and what the user chose. */
export interface Merge {
  readonly mine: League;
  readonly theirs: League;
  readonly differences: readonly Difference[];
  readonly choices: Choices;
  readonly earlier: Earlier | null;
}

/** Where either side's opening totals give the same table, those of the earlier round leave more of the season known. */
function withEarlierOpening(merged: League, { mine, theirs, differences, choices, earlier }: Merge): League {
  if (merged === mine || (theirs.opening?.round ?? 0) >= (merged.opening?.round ?? 0)) return merged;
  const { league } = takeDifferences(
    mine,
    theirs,
    differences,
    new Map(choices).set(OPENING_KEY, 'theirs'),
    earlier,
  );
  return hasSameFigures(league, merged) ? league : merged;
}

/** A fact with no stamp is saved as a new write, which the other device then follows without asking. */
function mergedStamps(merged: League, { mine, theirs, differences }: Merge): History['stamps'] {
  const [own, other] = [historyOf(mine), historyOf(theirs)];
  const answered = new Set(
    differences.flatMap(({ verdict, changes }) =>
      verdict === 'conflict' ? changes.map(({ key }) => key) : [],
    ),
  );
  const stamps: Record<string, string> = {};
  for (const [key, { value }] of factsOf(merged)) {
    const held = factsOf(mine).get(key)?.value === value && own.stamps[key];
    const given = factsOf(theirs).get(key)?.value === value && other.stamps[key];
    // Where both say the same, the later save is the one that others must not take for old.
    const stamp = given && (!held || (hasSeen(other, key, held) && !hasSeen(own, key, given))) ? given : held;
    const wasDropped = held ? !given && hasSeen(other, key, held) : given && hasSeen(own, key, given);
    if (stamp && !answered.has(key) && !wasDropped) stamps[key] = stamp;
  }
  return stamps;
}

/** The losing side of each conflict counts as corrected. */
function overruled({ mine, theirs, differences, choices }: Merge): number[] {
  return differences.flatMap((difference) => {
    const choice = difference.verdict === 'conflict' && choiceOn(difference, choices);
    if (choice === 'theirs') return replacedBy(mine, difference.changes);
    const reversed = difference.changes.map((change) => ({
      key: change.key,
      mine: change.theirs,
      theirs: change.mine,
    }));
    return choice === 'mine' ? replacedBy(theirs, reversed) : [];
  });
}

/** Having seen a save means having it or having overruled it, so a version that is taken only in part is not marked as seen. */
function withHistory(merged: League, merge: Merge): League {
  const { mine, theirs, differences, choices } = merge;
  const shown = differences.filter(({ verdict }) => verdict !== 'keep');
  const isSettled = (difference: Difference): boolean =>
    difference.verdict === 'conflict'
      ? choices.has(difference.key)
      : choiceOn(difference, choices) === 'theirs';
  if (!theirs.history || !shown.every(isSettled)) return merged;
  if (shown.length === 0 && knowsAll(historyOf(mine), theirs.history)) return merged;
  const { replaced, ...joined } = joinHistories(historyOf(mine), theirs.history);
  return {
    ...merged,
    history: { ...joined, stamps: mergedStamps(merged, merge), replaced: [...replaced, ...overruled(merge)] },
  };
}

/** Gives a merged league what is no fact: its history, its table file's layout and, if it was only an opened table, its id. */
export function finishMerge(taken: League, merge: Merge): League {
  const { mine, theirs } = merge;
  let league = withHistory(withEarlierOpening(taken, merge), merge);
  if (theirs.tableSource && !mine.tableSource) league = { ...league, tableSource: theirs.tableSource };
  return league !== mine && theirs.id !== '' && mine.matches.length === 0
    ? { ...league, id: theirs.id }
    : league;
}
