import { type Signal, signal } from '@preact/signals';
import { goalsOf, type TypedMatch, typedOutcome } from '../../../core/league/entry/round-entry';
import type { Match, Outcome, Score, Settlement } from '../../../core/league/league';
import { fail, ok, type Result } from '../../../core/result';

export type SettledBy = 'penalties' | 'extra-time' | 'lots-home' | 'lots-away' | 'not-yet';
export type SettlingProblem = 'no-score' | 'still-level' | 'fewer-goals';

type Goals = TypedMatch['goals'];

/** Saying how a level tie was settled in its last leg. */
export interface Settling {
  readonly by: Signal<SettledBy>;
  readonly penalties: Signal<Goals>;
  /** The match's score at the end of extra time. */
  readonly finalScore: Signal<Goals>;
  readonly hadExtraTime: Signal<boolean>;
  outcome(): Result<Outcome, SettlingProblem>;
}

/** `wouldDecide` tells whether the tie has a winner with that outcome, which away goals may see to. */
export function createSettling(match: Match, wouldDecide: (outcome: Outcome) => boolean): Settling {
  const held: Outcome & Settlement = match;
  const score = match.score ?? [0, 0];
  const by = signal<SettledBy>(held.lots ? `lots-${held.lots}` : 'penalties');
  const penalties = signal<Goals>(
    held.penalties ? [`${held.penalties[0]}`, `${held.penalties[1]}`] : ['', ''],
  );
  const finalScore = signal(goalsOf(match));
  const hadExtraTime = signal(held.extraTime ?? false);
  const scoreIn = ({ value: goals }: Signal<Goals>): Score | null => {
    const typed = typedOutcome({ ...match, goals }, 'played');
    return typed.ok ? typed.value.score : null;
  };

  function outcome(): Result<Outcome, SettlingProblem> {
    const level = {
      status: 'played',
      score,
      ...(hadExtraTime.value && { extraTime: true as const }),
    } as const;
    if (by.value === 'not-yet') return ok(level);
    if (by.value === 'lots-home' || by.value === 'lots-away')
      return ok({ ...level, lots: by.value === 'lots-home' ? 'home' : 'away' });
    const typed = scoreIn(by.value === 'penalties' ? penalties : finalScore);
    if (!typed) return fail('no-score');
    if (by.value === 'penalties')
      return typed[0] === typed[1] ? fail('still-level') : ok({ ...level, penalties: typed });
    if (typed[0] < score[0] || typed[1] < score[1]) return fail('fewer-goals');
    const longer = { status: 'played', score: typed, extraTime: true } as const;
    return wouldDecide(longer) ? ok(longer) : fail('still-level');
  }
  return { by, penalties, finalScore, hadExtraTime, outcome };
}
