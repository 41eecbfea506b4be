import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { exchangedMatches } from '../../../core/league/entry/change-pairing';
import {
  awardedOutcome,
  awardedSide,
  type EntryProblem,
  type EntryRow,
  editedMatch,
  saveMatch,
  type TypedMatch,
  typedOutcome,
} from '../../../core/league/entry/round-entry';
import {
  type ClubId,
  involves,
  type Match,
  type Outcome,
  type Pairing,
  type Score,
  UNSCHEDULED,
} from '../../../core/league/league';
import { removeMatches } from '../../../core/league/matches';
import { pairingKey } from '../../../core/league/pairings';
import { fail, ok, type Result } from '../../../core/result';
import type { OwnLeague } from '../open-league';
import { type PairingQuestions, planPairings } from './pairing-questions';
import { createScheduleEntry, type ScheduleEntry } from './schedule-entry';

export type Happened = 'normal' | 'postponed' | 'for-home' | 'for-away' | 'both-forfeit';

type Goals = TypedMatch['goals'];

/** Editing all that there is to one match. Saving and removing are true once stored. */
export interface MatchEntry extends ScheduleEntry {
  readonly pairing: ReadonlySignal<Pairing>;
  /** What the round's other matches become when this one takes their clubs. */
  readonly exchanged: ReadonlySignal<readonly Match[]>;
  readonly happened: ReadonlySignal<Happened>;
  /** Null where what happened has no score. */
  readonly goals: ReadonlySignal<Goals | null>;
  /** The saved score, if saving would leave the match without it and with no other typed in its place. */
  readonly replaced: ReadonlySignal<Score | null>;
  /** The score, saved or only typed, for which the chosen answer has no room. Saving waits for `mayErase`. */
  readonly toErase: ReadonlySignal<Goals | null>;
  /** The clubs taken out of the match that have scorers in it, which saving deletes. */
  readonly losingScorers: ReadonlySignal<readonly ClubId[]>;
  readonly mayErase: ReadonlySignal<boolean>;
  readonly problem: ReadonlySignal<EntryProblem | null>;

  choose(happened: Happened): void;
  allowErasing(isAllowed: boolean): void;
  type(goals: Goals): void;
  pick(side: 'home' | 'away', club: ClubId): void;
  swap(): void;
  /** The match as the form has it; null while it has a problem to show. */
  match(): Match | null;
  save(ask: PairingQuestions): Promise<boolean>;
  remove(): Promise<boolean>;
}

function whatHappened({ saved, changed }: EntryRow): Happened {
  const winner = saved && awardedSide(saved);
  if (winner !== null) return winner === 0 ? 'for-home' : 'for-away';
  // Goals typed for a postponed match say that it has been played.
  return !changed && (saved?.status === 'postponed' || saved?.status === 'both-forfeit')
    ? saved.status
    : 'normal';
}

function reversed([home, away]: Goals): Goals {
  return [away, home];
}

export function createMatchEntry(own: OwnLeague, row: EntryRow, inOpening: boolean): MatchEntry {
  const { saved } = row;
  const scheduleEntry = createScheduleEntry(saved ?? UNSCHEDULED);
  const pairing = signal<Pairing>({ round: row.round, home: row.home, away: row.away });
  const happened = signal(whatHappened(row));
  const problem = signal<EntryProblem | null>(null);

  // Each answer has its own score, so trying another one loses nothing.
  const { forfeitGoals } = own.league.rules;
  const wonBy = (goals: Goals): Goals =>
    Number(goals[0]) - Number(goals[1]) >= forfeitGoals ? goals : [String(forfeitGoals), '0'];
  const scores = signal<Partial<Record<Happened, Goals>>>({
    normal: row.goals,
    'for-home': happened.peek() === 'for-home' ? row.goals : wonBy(row.goals),
    'for-away': happened.peek() === 'for-away' ? row.goals : reversed(wonBy(reversed(row.goals))),
  });
  const goals = computed(() => scores.value[happened.value] ?? null);
  const toErase = computed(() => {
    const { normal } = scores.value;
    return goals.value === null && normal?.every(Boolean) ? normal : null;
  });
  const mayErase = signal(false);

  function outcome(): Result<Outcome, EntryProblem> {
    const chosen = happened.value;
    if (toErase.value && !mayErase.value) return fail({ key: pairingKey(row), side: 0, code: 'has-score' });
    if (chosen === 'postponed' || chosen === 'both-forfeit') return ok({ status: chosen, score: null });
    const typed = { ...row, goals: goals.value ?? row.goals };
    if (chosen !== 'normal') return awardedOutcome(typed, chosen === 'for-home' ? 0 : 1);
    // A ruling that came from a file may be a draw, which no answer here stands for.
    const isRuledDraw = saved?.status === 'awarded' && awardedSide(saved) === null;
    return typedOutcome(
      typed,
      isRuledDraw && typed.goals.join() === saved.score.join() ? 'awarded' : 'played',
    );
  }

  function swap(): void {
    const { home, away } = pairing.value;
    const { normal, 'for-home': forHome, 'for-away': forAway } = scores.value;
    pairing.value = { ...pairing.value, home: away, away: home };
    scores.value = {
      normal: normal && reversed(normal),
      'for-home': forAway && reversed(forAway),
      'for-away': forHome && reversed(forHome),
    };
    if (happened.value.startsWith('for-'))
      happened.value = happened.value === 'for-home' ? 'for-away' : 'for-home';
  }

  function checkedMatch(): Match | null {
    const typed = outcome();
    problem.value = typed.ok ? null : typed.problem;
    const schedule = scheduleEntry.schedule();
    if (!typed.ok || !schedule) return null;
    return {
      ...pairing.value,
      ...typed.value,
      ...schedule,
      ...(saved?.scorers && { scorers: saved.scorers }),
    };
  }

  const finish = async (isStored: boolean): Promise<boolean> => {
    if (isStored) await own.draft.forget(() => [row, pairing.peek()]);
    return isStored;
  };

  return {
    ...scheduleEntry,
    pairing,
    exchanged: computed(() => [...exchangedMatches(own.league, row, pairing.value).values()]),
    happened,
    goals,
    replaced: computed(() => {
      const score = saved?.score ?? null;
      const typed = goals.value?.join('') ? goals.value : null;
      if (!score || !typed) return score;
      const asShown = pairing.value.home === row.away ? reversed(typed) : typed;
      return happened.value !== 'normal' && saved?.status === 'played' && asShown.join() !== score.join()
        ? score
        : null;
    }),
    losingScorers: computed(() =>
      [row.home, row.away].filter(
        (club) => !involves(pairing.value, club) && saved?.scorers?.some((scorer) => scorer.club === club),
      ),
    ),
    toErase,
    mayErase,
    problem,
    choose(choice) {
      happened.value = choice;
      problem.value = null;
    },
    allowErasing(isAllowed) {
      mayErase.value = isAllowed;
      problem.value = null;
    },
    type(typed) {
      scores.value = { ...scores.value, [happened.value]: typed };
      problem.value = null;
    },
    pick(side, club) {
      problem.value = null;
      if (club === pairing.value[side === 'home' ? 'away' : 'home']) swap();
      else pairing.value = { ...pairing.value, [side]: club };
    },
    swap,
    match: checkedMatch,
    async save(ask) {
      const match = checkedMatch();
      if (!match) return false;
      const saving = await planPairings(own, (stored, isCounted) =>
        saveMatch(stored, row, editedMatch(stored, row, match), inOpening, isCounted),
      ).store(ask);
      if (!saving.ok) problem.value = saving.problem;
      return finish(saving.ok && saving.value);
    },
    remove: async () => finish(!saved || (await own.change((stored) => removeMatches(stored, [row])))),
  };
}
