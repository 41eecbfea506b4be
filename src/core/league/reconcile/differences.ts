import { isCovered } from '../games-in-hand';
import { type Change, changesBetween } from '../history/fact-changes';
import type { Fact } from '../history/facts';
import { OPENING_KEY } from '../history/subjects';
import { isDecided, type League } from '../league';
import { goalsIn, goalsScored } from '../scorers/counted';
import { scorersOfBoth } from '../scorers/versions';
import { joinClashes } from './clashes';
import { createJudge, type Judge, type Verdict } from './verdict';

/** Changes that are taken or left together, such as a new match with its result. The first is what it is about. */
export interface Difference {
  readonly key: string;
  readonly changes: readonly Change[];
  readonly verdict: Verdict;
  /** Whether a conflict can be settled by keeping what both sides have. */
  readonly allowsBoth?: boolean;
}

function factIn({ mine, theirs }: Change): Fact | undefined {
  return theirs ?? mine;
}

export function subjectOf({ changes: [lead] }: Difference): Fact | undefined {
  return lead && factIn(lead);
}

function allowsBoth({ mine, theirs }: Change): boolean {
  if (mine?.kind !== 'scorers' || theirs?.kind !== 'scorers')
    return mine?.kind === 'rulings' && theirs !== undefined;
  return goalsIn(scorersOfBoth(mine, theirs)) <= goalsScored(theirs.match, theirs.side);
}

/** The verdict on a club or match that only one side has, given what that side says about it. */
function verdictOnWhole(lead: Change, parts: readonly Change[], judge: Judge): Verdict {
  const verdict = judge.verdictOn(lead);
  const stays = verdict === (lead.theirs ? 'take' : 'keep');
  if (verdict !== 'take' && verdict !== 'keep') return verdict;
  // What one side removed cannot take with it, unasked, what the other has entered since.
  if (!stays) return parts.some(judge.isNews) ? 'conflict' : verdict;
  return parts.map(judge.verdictOn).find((other) => other === 'conflict' || other === 'undoes') ?? verdict;
}

/**
 * How two versions of a league differ, in the same club numbers. Differences in which mine is later are listed too,
 * with the verdict `keep`. The verdict on the opening totals is provisional: it depends on the matches.
 */
export function differencesBetween(mine: League, theirs: League): Difference[] {
  const judge = createJudge(mine, theirs);
  const changes = new Map(changesBetween(mine, theirs).map((change) => [change.key, change]));
  const resultOf = ({ key }: Change): Change | undefined => {
    const outcome = changes.get(key.replace('pairing', 'outcome'));
    const fact = outcome && factIn(outcome);
    return fact && 'match' in fact && isDecided(fact.match) ? outcome : undefined;
  };
  /** A match that one side lacks because its opening totals cover that round. */
  const isHidden = (change: Change): boolean => {
    const fact = factIn(change);
    if (fact?.kind !== 'pairing' || (change.mine && change.theirs) || !changes.has(OPENING_KEY)) return false;
    return isCovered(change.mine ? theirs : mine, fact.match);
  };

  const leadOf = (change: Change): Change => {
    const parents = (factIn(change)?.needs ?? [])
      .flatMap((key) => changes.get(key) ?? [])
      .filter((parent) => !parent.mine || !parent.theirs);
    // Of a match's two clubs, the one that was removed is the one in question.
    const parent = parents.find((other) => !judge.isNews(other)) ?? parents[0];
    if (parent) return leadOf(parent);
    return (isHidden(change) && !resultOf(change) && changes.get(OPENING_KEY)) || change;
  };
  const parts = new Map<Change, Change[]>();
  for (const change of changes.values()) {
    const lead = leadOf(change);
    const own = parts.get(lead) ?? [];
    if (change !== lead) own.push(change);
    parts.set(lead, own);
  }

  const differences = [...parts].map(([lead, rest]): Difference => {
    const decisive = (isHidden(lead) && resultOf(lead)) || lead;
    const verdict =
      decisive === lead && lead.key !== OPENING_KEY
        ? verdictOnWhole(lead, rest, judge)
        : judge.verdictOn(decisive);
    return { key: lead.key, changes: [lead, ...rest], verdict, allowsBoth: allowsBoth(lead) };
  });
  return joinClashes(mine, theirs, differences);
}
