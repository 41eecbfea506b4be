import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type TypedMatch, typedOutcome } from '../../../core/league/entry/round-entry';
import { type ClubId, type Match, UNSCHEDULED, type Withdrawal } from '../../../core/league/league';
import { roundToEnter } from '../../../core/league/next-round';
import { hiddenRoundsToVoid, type WithdrawalProblem, withdrawClub } from '../../../core/league/withdrawal';
import type { OwnLeague } from '../open-league';

/** Withdrawing a club from a league: what becomes of its matches, and those of them that only the opening totals hold. */
export interface WithdrawalForm {
  /** `all` its matches are void, or those `from` a round on, or the rest are `awarded`. */
  readonly kind: Signal<'all' | 'from' | 'awarded'>;
  readonly fromRound: Signal<number>;
  /** The rounds whose result must be typed, each with what has been; null if the club did not play. */
  readonly hidden: ReadonlySignal<ReadonlyMap<number, TypedMatch | null>>;
  readonly problem: ReadonlySignal<WithdrawalProblem | null>;
  type(round: number, match: TypedMatch | null): void;
  /** True once stored. */
  save(): Promise<boolean>;
}

export function createWithdrawalForm(own: OwnLeague, club: ClubId): WithdrawalForm {
  const kind: WithdrawalForm['kind'] = signal('all');
  const fromRound = signal(roundToEnter(own.league));
  const typed = signal<Readonly<Record<number, TypedMatch | null>>>({});
  const problem = signal<WithdrawalProblem | null>(null);
  const withdrawal = (): Withdrawal => ({
    matches: kind.value === 'awarded' ? 'awarded' : 'void',
    fromRound: kind.value === 'from' ? fromRound.value : 1,
  });
  const hidden = computed(
    () =>
      new Map(
        hiddenRoundsToVoid(own.league, club, withdrawal()).map((round) => [
          round,
          typed.value[round] ?? null,
        ]),
      ),
  );
  return {
    kind,
    fromRound,
    hidden,
    problem,
    type(round, match) {
      typed.value = { ...typed.value, [round]: match };
    },
    async save() {
      const results: Match[] = [];
      for (const [round, match] of hidden.value) {
        if (!match) continue;
        const outcome = typedOutcome(match, 'played');
        if (!outcome.ok || !outcome.value.score) {
          problem.value = { code: 'not-in-opening', round };
          return false;
        }
        results.push({ round, home: match.home, away: match.away, ...outcome.value, ...UNSCHEDULED });
      }
      const saving = await own.attempt((stored) => withdrawClub(stored, club, withdrawal(), results));
      problem.value = saving.ok ? null : saving.problem;
      return saving.ok && saving.value;
    },
  };
}
