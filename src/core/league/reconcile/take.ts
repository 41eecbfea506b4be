import { applyChanges } from '../history/apply-changes';
import { type Change, lacking } from '../history/fact-changes';
import { rulingsFact, spellRuling } from '../history/facts';
import { OPENING_KEY } from '../history/subjects';
import type { League } from '../league';
import { withScorers } from '../scorers/sides';
import { scorersOfBoth } from '../scorers/versions';
import type { Difference } from './differences';
import type { Earlier } from './opening/earlier-results';
import { type Settled, settleOpening } from './opening/settle-opening';

export type Choice = 'mine' | 'theirs' | 'both';

/** The user's choices, by the key of each difference. */
export type Choices = ReadonlyMap<string, Choice>;

/** Undefined for a conflict that has no answer yet. */
export function choiceOn({ key, verdict }: Difference, choices: Choices): Choice | undefined {
  return choices.get(key) ?? (verdict === 'conflict' ? undefined : verdict === 'take' ? 'theirs' : 'mine');
}

function keepingBoth(change: Change): Change[] {
  const { mine, theirs } = change;
  if (mine?.kind === 'scorers' && theirs?.kind === 'scorers')
    return [
      { ...change, theirs: { ...theirs, match: withScorers(theirs.match, scorersOfBoth(mine, theirs)) } },
    ];
  if (mine?.kind !== 'rulings' || theirs?.kind !== 'rulings') return theirs ? [change] : [];
  const more = lacking(theirs.rulings, mine.rulings, spellRuling);
  return [{ ...change, theirs: rulingsFact(mine.club, [...mine.rulings, ...more]) }];
}

/** My league with the chosen differences taken from theirs. */
export function takeDifferences(
  mine: League,
  theirs: League,
  differences: readonly Difference[],
  choices: Choices,
  earlier: Earlier | null,
): Settled {
  const taken = differences.flatMap((difference) => {
    const choice = choiceOn(difference, choices);
    return choice === 'theirs'
      ? difference.changes
      : choice === 'both'
        ? difference.changes.flatMap(keepingBoth)
        : [];
  });
  if (taken.length === 0) return { league: mine, doubt: null, misfits: [] };
  const [source, other] = taken.some(({ key }) => key === OPENING_KEY) ? [theirs, mine] : [mine, theirs];
  return settleOpening(applyChanges(mine, taken), source, other, earlier);
}
