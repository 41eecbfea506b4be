import { computed } from '@preact/signals';
import { enterOutcome, keepingSettlement } from '../../../core/league/cup/entry';
import { withCupFixtures } from '../../../core/league/cup/fixtures';
import { cupRounds, roundInPlay, roundLastPlayed } from '../../../core/league/cup/rounds';
import {
  type EntryProblem,
  type EntryRow,
  entryRows,
  isSameRow,
  rowOutcome,
  unsavedRounds,
} from '../../../core/league/entry/round-entry';
import type { Edit, Outcome } from '../../../core/league/league';
import { fail, ok } from '../../../core/result';
import { createRoundTyping, type RoundTyping } from '../entry/round-typing';
import { steadyList } from '../entry/steady-list';
import type { OpenLeague, OwnLeague } from '../open-league';
import { type CupQuestions, changeCup } from './change-cup';

export function unsavedCupRounds({ league, own }: OpenLeague): number[] {
  const unsaved = unsavedRounds(withCupFixtures(league), own?.draft.matches.value ?? []);
  return cupRounds(league).filter((round) => unsaved.includes(round));
}

/** The secretary starts on the round that needs results; a member, on the latest played. */
export function usualCupRound(open: OpenLeague): number {
  const [inPlay, played] = [roundInPlay(open.league), roundLastPlayed(open.league)];
  return (open.own ? (unsavedCupRounds(open)[0] ?? inPlay ?? played) : (played ?? inPlay)) ?? 1;
}

export type CupRoundEntry = RoundTyping<CupQuestions>;

export function createCupRoundEntry(own: OwnLeague, round: number): CupRoundEntry {
  const listed = computed(() => withCupFixtures(own.league));
  const rows = steadyList(() => entryRows(listed.value, own.draft.matches.value, round), isSameRow);
  return createRoundTyping(own, round, rows, (typed) => ({
    async store(questions) {
      const entered: [EntryRow, Outcome][] = [];
      const refused: EntryProblem[] = [];
      for (const row of rows.peek().filter(({ changed }) => changed)) {
        const outcome = rowOutcome(row);
        if (outcome.ok) entered.push([row, keepingSettlement(outcome.value, row.saved)]);
        else refused.push(outcome.problem);
      }
      if (refused.length > 0) return fail(refused);
      const enterAll: Edit = (league) =>
        entered.reduce((edited, [row, outcome]) => enterOutcome(edited, row, outcome), league);
      const isStored = await changeCup(own, enterAll, questions);
      // Extra time may have changed a score since it was typed.
      if (isStored) await own.draft.forget(() => typed);
      return ok(isStored);
    },
  }));
}
