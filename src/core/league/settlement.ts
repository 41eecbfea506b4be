import type { Outcome, Pairing, Settlement } from './league';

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
