import { type Signal, signal } from '@preact/signals';
import { keepingSettlement, saveCupMatch } from '../../../core/league/cup/entry';
import { withCupFixtures } from '../../../core/league/cup/fixtures';
import { type EntryRow, editedMatch } from '../../../core/league/entry/round-entry';
import type { League, Match, Outcome } from '../../../core/league/league';
import { facing, outcomeOf, withOutcome } from '../../../core/league/outcomes';
import { createMatchEntry, type MatchEntry } from '../entry/match-entry';
import type { OwnLeague } from '../open-league';
import { type CupQuestions, changeCup } from './change-cup';

/** Editing one match of a cup, with a league's form. */
export interface CupMatchEntry {
  readonly entry: MatchEntry;
  readonly extraTime: Signal<boolean>;
  save(questions: CupQuestions): Promise<boolean>;
}

export function createCupMatchEntry(own: OwnLeague, row: EntryRow): CupMatchEntry {
  const { saved } = row;
  const entry = createMatchEntry(own, row, false);
  const extraTime = signal(Boolean(saved?.score && saved.extraTime));

  function settled(typed: Match): Outcome {
    const kept = outcomeOf(keepingSettlement(typed, saved && facing(saved, typed)));
    if (kept.status !== 'played') return kept;
    const { extraTime: _had, ...rest } = kept;
    return extraTime.value ? { ...rest, extraTime: true } : rest;
  }

  return {
    entry,
    extraTime,
    async save(questions) {
      const typed = entry.match();
      if (!typed) return false;
      const match = withOutcome(typed, settled(typed));
      const edit = (league: League): League =>
        saveCupMatch(league, editedMatch(withCupFixtures(league), row, match));
      const isStored = await changeCup(own, edit, questions);
      if (isStored) await own.draft.forget(() => [row, match]);
      return isStored;
    },
  };
}
