import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Day, localDay } from '../../core/days';
import { type Arcade, createArcade } from '../../core/hangman/arcade';
import { fail, type Result } from '../../core/result';
import type { Hall } from '../../core/scores/hall';
import { mainBoard } from '../../core/scores/mondays';
import { type Ranked, rankBoard } from '../../core/scores/ranking';
import { ARCADE_KEY, arcadeKind } from '../../formats/arcade/arcade-document';
import type { App } from '../app';

/** Storage has already told the user why. */
export type NotSaved = 'not-saved';

export interface ArcadeStore {
  readonly loaded: Promise<void>;
  readonly current: ReadonlySignal<Arcade>;
  readonly hall: ReadonlySignal<Hall>;
  readonly ranking: ReadonlySignal<readonly Ranked[]>;
  readonly today: ReadonlySignal<Day>;
  /** Brings `today` up to date, and with it the bonuses. */
  checkDay(): Day;
  /** One transaction, which stores the edit's value or, on a problem, nothing. */
  change<Problem = never>(
    edit: (arcade: Arcade, today: Day) => Result<Arcade, Problem>,
  ): Promise<Result<Arcade, Problem | NotSaved>>;
}

export function createArcadeStore({ documents, now }: App): ArcadeStore {
  const stored = documents.open(ARCADE_KEY, arcadeKind);
  const fresh = createArcade();
  const current = computed(() => stored.data.value ?? fresh);
  // A guess leaves the hall as it is, so it ranks nobody again.
  const hall = computed(() => current.value.hall);
  const today = signal(localDay(now()));

  function checkDay(): Day {
    today.value = localDay(now());
    return today.peek();
  }

  return {
    loaded: stored.loaded,
    current,
    hall,
    ranking: computed(() => rankBoard(mainBoard(hall.value, today.value))),
    today,
    checkDay,
    async change<Problem>(edit: (arcade: Arcade, today: Day) => Result<Arcade, Problem>) {
      const day = checkDay();
      let outcome: Result<Arcade, Problem | NotSaved> = fail('not-saved');
      const isSaved = await stored.change((before) => {
        outcome = edit(before ?? fresh, day);
        return outcome.ok ? outcome.value : before;
      });
      return isSaved ? outcome : fail('not-saved');
    },
  };
}
