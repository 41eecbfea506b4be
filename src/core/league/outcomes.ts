import type { Match, Outcome, Settlement } from './league';
import { spellSettlement } from './settlement';

export function outcomeOf(match: Outcome): Outcome {
  if (!match.score) return { status: match.status, score: null };
  const { status, score, extraTime, penalties, lots } = match;
  return {
    status,
    score,
    ...(extraTime && { extraTime }),
    ...(penalties && { penalties }),
    ...(lots && { lots }),
  };
}

/** The match with another outcome, and no trace of how the old one was settled. */
export function withOutcome(match: Match, outcome: Outcome): Match {
  const { extraTime: _extraTime, penalties: _penalties, lots: _lots, ...rest }: Match & Settlement = match;
  return { ...rest, ...outcomeOf(outcome) };
}

export function isSameScore(a: Outcome, b: Outcome): boolean {
  return a.status === b.status && a.score?.[0] === b.score?.[0] && a.score?.[1] === b.score?.[1];
}

export function isSameOutcome(a: Outcome, b: Outcome): boolean {
  return isSameScore(a, b) && spellSettlement(a) === spellSettlement(b);
}

/** Whether both have one score, and the first only adds to how it was settled. */
export function addsSettlement(more: Outcome & Settlement, less: Outcome & Settlement): boolean {
  const keeps = (part: keyof Settlement): boolean => !less[part] || `${less[part]}` === `${more[part]}`;
  return (
    isSameScore(more, less) &&
    !isSameOutcome(more, less) &&
    (['extraTime', 'penalties', 'lots'] as const).every(keeps)
  );
}
