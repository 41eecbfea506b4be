import { type ReadonlySignal, signal } from '@preact/signals';
import type { Chances } from '../../core/league/chances/chances';
import type { League } from '../../core/league/league';
import type { Range } from '../../core/league/outlook/outlook';

/** The heavy work, done off the page. Each answer is null if `stop` came first. */
export interface OutlookWork {
  ranges(league: League, stop: AbortSignal): Promise<readonly Range[] | null>;
  chances(league: League, ranges: readonly Range[], stop: AbortSignal): Promise<Chances | null>;
}

/** An answer, and the league that it is for. It stays on show, as outdated, until the next one comes. */
export interface Answer<Value> {
  readonly league: League;
  readonly value: Value;
}

export interface Outlook {
  readonly ranges: ReadonlySignal<Answer<readonly Range[]> | null>;
  readonly chances: ReadonlySignal<Answer<Chances> | null>;
  /** Works out the ranges, which are quick, and then the chances if they are wanted. */
  follow(league: League, wantsChances: boolean, stop: AbortSignal): Promise<void>;
}

const knownRanges = new WeakMap<League, Answer<readonly Range[]>>();
const knownChances = new WeakMap<League, Answer<Chances>>();

/** A model for one screen. It begins with whatever another screen has worked out for the same league. */
export function createOutlook(work: OutlookWork, first: League): Outlook {
  const ranges = signal(knownRanges.get(first) ?? null);
  const chances = signal(knownChances.get(first) ?? null);
  return {
    ranges,
    chances,
    async follow(league, wantsChances, stop) {
      async function answer<Value>(
        known: WeakMap<League, Answer<Value>>,
        ask: () => Promise<Value | null>,
      ): Promise<Answer<Value> | undefined> {
        const value = known.has(league) ? null : await ask();
        if (value) known.set(league, { league, value });
        return stop.aborted ? undefined : known.get(league);
      }
      const found = await answer(knownRanges, () => work.ranges(league, stop));
      if (!found) return;
      ranges.value = found;
      if (!wantsChances) return;
      chances.value =
        (await answer(knownChances, () => work.chances(league, found.value, stop))) ?? chances.peek();
    },
  };
}
