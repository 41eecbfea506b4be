import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { enterOutcome, keepingSettlement } from '../../../core/league/cup/entry';
import { withCupFixtures } from '../../../core/league/cup/fixtures';
import { cupRounds, roundInPlay, roundLastPlayed } from '../../../core/league/cup/rounds';
import {
  type EntryProblem,
  type EntryRow,
  entryRows,
  impossibleScore,
  rowOutcome,
  type TypedMatch,
} from '../../../core/league/entry/round-entry';
import { type League, type Outcome, pairingKey } from '../../../core/league/league';
import type { OpenLeague, OwnLeague } from '../open-league';
import { type CupQuestions, changeCup } from './change-cup';

/** A cup's matches come from its draw, so typing for any other pairing is left out. */
function rowsIn(league: League, typed: readonly TypedMatch[], round: number): EntryRow[] {
  return entryRows(withCupFixtures(league), typed, round).filter(({ saved }) => saved);
}

export function unsavedCupRounds({ league, own }: OpenLeague): number[] {
  const typed = own?.draft.matches.value ?? [];
  return cupRounds(league).filter(
    (round) =>
      typed.some((match) => match.round === round) &&
      rowsIn(league, typed, round).some(({ changed }) => changed),
  );
}

/** The secretary starts on the round that needs results; a member, on the latest played. */
export function usualCupRound(open: OpenLeague): number {
  const [inPlay, played] = [roundInPlay(open.league), roundLastPlayed(open.league)];
  return (open.own ? (unsavedCupRounds(open)[0] ?? inPlay ?? played) : (played ?? inPlay)) ?? 1;
}

/** Typing the results of one round of a cup. Each key goes to the draft, as in a league. */
export interface CupRoundEntry {
  readonly rows: ReadonlySignal<readonly EntryRow[]>;
  problemOf(row: EntryRow): EntryProblem | undefined;
  type(row: EntryRow, goals: TypedMatch['goals']): void;
  /** Gives the function that brings the typing back. */
  discard(): () => void;
  save(questions: CupQuestions): Promise<'saved' | 'nothing-to-save' | 'not-stored' | EntryProblem>;
}

export function createCupRoundEntry(own: OwnLeague, round: number): CupRoundEntry {
  const { draft } = own;
  const rows = computed(() => rowsIn(own.league, draft.matches.value, round));
  const problems = signal<readonly EntryProblem[]>([]);
  const typedHere = (): TypedMatch[] => draft.matches.peek().filter((match) => match.round === round);
  let isSaving = false;

  return {
    rows,
    problemOf: (row) => impossibleScore(row) ?? problems.value.find(({ key }) => key === pairingKey(row)),
    type({ home, away }, goals) {
      const typed = { round, home, away, goals };
      problems.value = problems.peek().filter(({ key }) => key !== pairingKey(typed));
      draft.type(typed);
    },
    discard() {
      const typed = typedHere();
      draft.forget(() => typed);
      return () => typed.forEach(draft.type);
    },
    async save(questions) {
      if (isSaving) return 'not-stored';
      const entered: [EntryRow, Outcome][] = [];
      const refused: EntryProblem[] = [];
      for (const row of rows.peek().filter(({ changed }) => changed)) {
        const outcome = rowOutcome(row);
        if (outcome.ok) entered.push([row, keepingSettlement(outcome.value, row.saved)]);
        else refused.push(outcome.problem);
      }
      problems.value = refused;
      if (refused.length > 0 || entered.length === 0) return refused[0] ?? 'nothing-to-save';
      const typed = typedHere();
      const enterAll = (league: League): League =>
        entered.reduce((edited, [row, outcome]) => enterOutcome(edited, row, outcome), league);
      isSaving = true;
      const isStored = await changeCup(own, enterAll, questions).finally(() => {
        isSaving = false;
      });
      // Extra time may have changed a score since it was typed.
      if (isStored) await draft.forget(() => typed);
      return isStored ? 'saved' : 'not-stored';
    },
  };
}
