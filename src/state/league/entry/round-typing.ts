import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { earlyReading } from '../../../core/league/brought-forward';
import { isSeasonOver } from '../../../core/league/counted-matches';
import {
  type EntryProblem,
  type EntryRow,
  entryRows,
  impossibleScore,
  isSameRow,
  saveRound,
  type TypedMatch,
  unsavedRounds,
} from '../../../core/league/entry/round-entry';
import { gamesInHand, isCovered } from '../../../core/league/games-in-hand';
import type { ClubId } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { roundToEnter } from '../../../core/league/next-round';
import { pairingKey } from '../../../core/league/pairings';
import type { Earlier } from '../../../core/league/reconcile/opening/earlier-results';
import { freeClubs, lastRound, reachedRound } from '../../../core/league/rounds';
import type { Attempt } from '../editor';
import type { OpenLeague, OwnLeague } from '../open-league';
import { type PairingQuestions, planPairings } from './pairing-questions';
import { steadyList } from './steady-list';

/** The secretary starts on the round that needs results; a member, on the latest played. */
export function usualRound({ league, own }: OpenLeague): number {
  if (!own) return Math.max(1, reachedRound(league));
  return isSeasonOver(league) ? lastRound(league) : roundToEnter(league);
}

/** The round to show, the last that can be picked, and another round in which something is typed and not saved. */
export function roundsOnScreen(
  { league, own }: OpenLeague,
  usual: number,
  asked = 0,
): { round: number; last: number; unsaved?: number } {
  const typed = unsavedRounds(league, own?.draft.matches.value ?? []);
  const last = Math.min(Math.max(lastRound(league) + (own ? 1 : 0), 1, ...typed), LIMITS.rounds);
  const round = Math.min(Number.isInteger(asked) && asked > 0 ? asked : (typed[0] ?? usual), last);
  return { round, last, unsaved: typed.find((other) => other !== round) };
}

/** Typing one round's results. Each key goes to the draft, and saving stores the whole round as one change. */
export interface RoundTyping<Questions> {
  readonly rows: ReadonlySignal<readonly EntryRow[]>;
  problemOf(row: EntryRow): EntryProblem | undefined;
  type(home: ClubId, away: ClubId, goals: TypedMatch['goals']): void;
  /** Gives the function that brings the typing back. */
  discard(): () => void;
  /** Works the save out while a finger rests on its button. Nothing is stored. */
  workOut(): void;
  /** A problem is the first of those that stopped it. A second tap, while the first is being stored, does nothing. */
  save(questions: Questions): Promise<'saved' | 'nothing-to-save' | 'not-stored' | EntryProblem>;
}

/** Storing what `plan` gives comes to false if it was called off, or storage refused. */
export function createRoundTyping<Questions>(
  { draft }: OwnLeague,
  round: number,
  rows: ReadonlySignal<readonly EntryRow[]>,
  plan: (typed: readonly TypedMatch[]) => Attempt<readonly EntryProblem[], Questions>,
): RoundTyping<Questions> {
  const problems = signal<readonly EntryProblem[]>([]);
  const typedHere = (): TypedMatch[] => draft.matches.value.filter((match) => match.round === round);
  /** Whatever is typed or chosen afterwards replaces the plan. */
  const planAnew = (): ReadonlySignal<ReturnType<typeof plan>> => computed(() => plan(typedHere()));
  let planned = planAnew();
  let isSaving = false;
  return {
    rows,
    problemOf: (row) => impossibleScore(row) ?? problems.value.find(({ key }) => key === pairingKey(row)),
    type(home, away, goals) {
      const typed = { round, home, away, goals };
      if (problems.peek().length > 0)
        problems.value = problems.peek().filter(({ key }) => key !== pairingKey(typed));
      draft.type(typed);
    },
    discard() {
      const typed = typedHere();
      draft.forget(() => typed);
      return () => typed.forEach(draft.type);
    },
    workOut() {
      // An earlier plan has the time of its own press, and may still be on its way to storage.
      planned = planAnew();
      planned.value.workOut?.();
    },
    async save(questions) {
      if (isSaving) return 'not-stored';
      if (!rows.peek().some((row) => row.changed)) return 'nothing-to-save';
      isSaving = true;
      const saving = await planned.value.store(questions).finally(() => {
        isSaving = false;
      });
      if (saving.ok) return saving.value ? 'saved' : 'not-stored';
      problems.value = saving.problem;
      return saving.problem[0] ?? 'not-stored';
    },
  };
}

/** A league's round, in which clubs can also be paired. */
export interface RoundEntry extends RoundTyping<PairingQuestions> {
  /** The clubs that can still be paired. */
  readonly free: ReadonlySignal<readonly ClubId[]>;
  /** It matters only in a round that the opening totals cover. */
  readonly earlier: Signal<Earlier>;
  isInOpening(): boolean;
}

export function createRoundEntry(own: OwnLeague, round: number): RoundEntry {
  const rows = steadyList(() => entryRows(own.league, own.draft.matches.value, round), isSameRow);
  const inHand = computed(() => (isCovered(own.league, { round }) ? gamesInHand(own.league) : null));
  const earlier = signal<Earlier>((inHand.peek()?.size ?? 2) < 2 ? 'in-opening' : 'played-late');
  const isInOpening = (): boolean => inHand.value !== null && earlier.value === 'in-opening';
  // A club that played early has games in hand that do not show: the table's last round, or a postponed match.
  const reading = computed(() => earlyReading(own.league));
  const mayPlayLate = (club: ClubId): boolean =>
    (inHand.value?.has(club) ?? true) ||
    (reading.value !== null && (round > reading.value.round || !reading.value.ahead.has(club)));
  return {
    ...createRoundTyping(own, round, rows, (typed) => {
      const inOpening = isInOpening();
      return planPairings(own, (stored, isCounted) => saveRound(stored, typed, round, inOpening, isCounted));
    }),
    free: computed(() =>
      freeClubs(own.league, rows.value, round).filter((club) => isInOpening() || mayPlayLate(club)),
    ),
    earlier,
    isInOpening,
  };
}
