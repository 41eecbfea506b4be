import type { Match, Outcome, Pairing, Settlement } from './league';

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

/** The match seen from the other's side, since either may name the away club first. */
export function facing<Given extends Outcome & Pick<Pairing, 'home' | 'away'>>(
  match: Given,
  { home, away }: Pick<Pairing, 'home' | 'away'>,
): Given {
  if (match.home === home) return match;
  const { score, penalties, lots }: Outcome & Settlement = match;
  return {
    ...match,
    home,
    away,
    score: score && [score[1], score[0]],
    ...(penalties && { penalties: [penalties[1], penalties[0]] }),
    ...(lots && { lots: lots === 'home' ? 'away' : 'home' }),
  };
}

export function wentBeyondNormalTime({ extraTime, penalties, lots }: Outcome & Settlement): boolean {
  return Boolean(extraTime ?? penalties ?? lots);
}

/** Empty for a match that ended in its normal time. */
export function spellSettlement(outcome: Outcome & Settlement): string {
  return wentBeyondNormalTime(outcome) ? ` ${[outcome.extraTime, outcome.penalties, outcome.lots]}` : '';
}
