import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { isDay } from '../../core/days';
import { type Match, type Pairing, UNSCHEDULED } from '../../core/league/league';
import { removeMatches } from '../../core/league/matches';
import {
  type EntryProblem,
  type EntryRow,
  editedMatch,
  saveMatch,
  type TypedMatch,
  typedOutcome,
} from '../../core/league/round-entry';
import { tidyName } from '../../core/names';
import type { OwnLeague } from './open-league';

export type Happened = 'normal' | 'postponed' | 'for-home' | 'for-away' | 'both-forfeit';

/** Editing all that there is to one match. Saving and removing are true once stored. */
export interface MatchEntry extends Readonly<Record<'date' | 'time' | 'ground', Signal<string>>> {
  readonly sides: ReadonlySignal<Pick<Pairing, 'home' | 'away'>>;
  readonly happened: ReadonlySignal<Happened>;
  readonly goals: Signal<TypedMatch['goals']>;
  readonly problem: ReadonlySignal<EntryProblem | null>;
  isBadDate(): boolean;
  choose(happened: Happened): void;
  swap(): void;
  save(): Promise<boolean>;
  remove(): Promise<boolean>;
}

function whatHappened(match: Match | null): Happened {
  if (match?.status === 'awarded') return match.score[0] >= match.score[1] ? 'for-home' : 'for-away';
  return match?.status === 'postponed' || match?.status === 'both-forfeit' ? match.status : 'normal';
}

export function createMatchEntry(own: OwnLeague, row: EntryRow, inOpening: boolean): MatchEntry {
  const schedule = row.saved ?? UNSCHEDULED;
  const [date, time, ground] = [
    signal(schedule.date ?? ''),
    signal(schedule.time ?? ''),
    signal(schedule.ground ?? ''),
  ];
  const sides = signal({ home: row.home, away: row.away });
  const happened = signal(whatHappened(row.saved));
  const goals = signal(row.goals);
  const problem = signal<EntryProblem | null>(null);
  const isBadDate = (): boolean => date.value !== '' && !isDay(date.value);
  const finish = async (isStored: boolean): Promise<boolean> => {
    if (isStored) await own.draft.forget(() => [row]);
    return isStored;
  };

  return {
    date,
    time,
    ground,
    sides,
    happened,
    goals,
    problem,
    isBadDate,
    choose(choice) {
      const won = String(own.league.rules.forfeitGoals);
      happened.value = choice;
      goals.value = choice === 'for-home' ? [won, '0'] : choice === 'for-away' ? ['0', won] : ['', ''];
    },
    swap() {
      sides.value = { home: sides.value.away, away: sides.value.home };
      goals.value = [goals.value[1], goals.value[0]];
      if (happened.value.startsWith('for-'))
        happened.value = happened.value === 'for-home' ? 'for-away' : 'for-home';
    },
    async save() {
      const chosen = happened.value;
      const typed = typedOutcome({ ...row, goals: goals.value }, chosen === 'normal' ? 'played' : 'awarded');
      problem.value = typed.ok ? null : typed.problem;
      if (!typed.ok || isBadDate()) return false;
      const match: Match = {
        round: row.round,
        ...sides.value,
        ...(chosen === 'postponed' || chosen === 'both-forfeit'
          ? { status: chosen, score: null }
          : typed.value),
        date: date.value || null,
        time: time.value.slice(0, 5) || null,
        ground: tidyName(ground.value) || null,
      };
      const saving = await own.attempt((stored) =>
        saveMatch(stored, row, editedMatch(stored, row, match), inOpening),
      );
      if (!saving.ok) problem.value = saving.problem;
      return finish(saving.ok && saving.value);
    },
    remove: async () => finish(!row.saved || (await own.change((stored) => removeMatches(stored, [row])))),
  };
}
