import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Day, localDay } from '../../../core/days';
import {
  beginsBeforeGroupsEnd,
  DAY_LIMITS,
  type DayOrder,
  type DayPart,
  type DayRules,
  type LaidOut,
  layOut,
  matchesToLayOut,
  minutesBetween,
  withDay,
} from '../../../core/league/day/lay-out';
import type { DayMatch } from '../../../core/league/day/schedule';
import { isMatchDay } from '../../../core/league/fixtures';
import type { League } from '../../../core/league/league';
import { fail, ok, type Result } from '../../../core/result';
import type { App } from '../../app';
import type { OwnLeague } from '../open-league';

export type DayProblem =
  'no-matches' | 'too-many' | 'date' | 'start' | 'length' | 'pause' | 'past-midnight' | 'before-groups';

export interface DayJob {
  readonly matches: readonly DayMatch[];
  readonly rules: DayRules;
}

/** The search for the best order, which can take seconds and is done off the page. Null if `stop` came first. */
export type DaySearch = (job: DayJob, stop: AbortSignal) => Promise<DayOrder | null>;

/** Laying out a tournament day, with what it would give shown at each change. */
export interface DayForm extends Readonly<Record<'date' | 'start' | 'length' | 'pause', Signal<string>>> {
  readonly part: Signal<DayPart>;
  readonly pitches: Signal<number>;
  readonly alwaysRests: Signal<boolean>;
  /** Saving waits for this if any match would lose a date, time or ground. */
  readonly mayReplace: Signal<boolean>;
  /** Null until the first search ends. During a later one, it is that of the one before. */
  readonly preview: ReadonlySignal<Result<LaidOut & { readonly twiceRunning: number }, DayProblem> | null>;
  readonly isSearching: ReadonlySignal<boolean>;
  /** Settles once the preview is that of the form as it stands. */
  searched(): Promise<void>;
  /** `changed`: another tab has just saved, so the preview is another. */
  save(): Promise<'saved' | 'refused' | 'changed'>;
  close(): void;
}

const USUAL = { length: 20, pause: 5 } as const;

function minutesIn(typed: string, least: number): number | null {
  const minutes = /^\d*$/.test(typed.trim()) ? Number(typed) : -1;
  return minutes >= least && minutes <= DAY_LIMITS.minutes ? minutes : null;
}

/** A day that was laid out before is offered again. */
function firstDay(league: League): {
  date: Day | null;
  time: string | null;
  pitches: number;
  length: number;
} {
  const dated = matchesToLayOut(league, 'all').filter(({ date }) => date);
  const [first] = dated.sort((a, b) => `${a.date} ${a.time}`.localeCompare(`${b.date} ${b.time}`));
  const day = dated.filter(({ date }) => date === first?.date);
  const grounds = new Set(day.flatMap(({ ground }) => ground ?? []));
  const length = (minutesBetween(day) ?? 0) - USUAL.pause;
  return {
    date: first?.date ?? null,
    time: first?.time ?? null,
    pitches: Math.min(Math.max(1, grounds.size), DAY_LIMITS.pitches),
    length: length > 0 && length <= DAY_LIMITS.minutes ? length : USUAL.length,
  };
}

export function createDayForm(
  app: App,
  own: OwnLeague,
  pitchName: (pitch: number) => string,
  search: DaySearch,
): DayForm {
  const before = firstDay(own.league);
  const [date, start] = [signal(before.date ?? localDay(app.now())), signal(before.time ?? '09:00')];
  const [length, pause] = [signal(String(before.length)), signal(String(USUAL.pause))];
  const [part, pitches] = [signal<DayPart>('all'), signal(before.pitches)];
  const [alwaysRests, mayReplace] = [signal(false), signal(false)];
  const matches = computed(() => matchesToLayOut(own.league, part.value));
  const order = signal<DayOrder | null>(null);
  const searching = signal<Promise<void> | null>(null);
  let isClosed = false;
  const stop = effect(() => {
    const job = { matches: matches.value, rules: { pitches: pitches.value, alwaysRests: alwaysRests.value } };
    const working = new AbortController();
    const show = (found: DayOrder | null): void => {
      if (!working.signal.aborted)
        batch(() => {
          order.value = found;
          searching.value = null;
        });
    };
    if (job.matches.length <= DAY_LIMITS.matches) searching.value = search(job, working.signal).then(show);
    return () => {
      working.abort();
      searching.value = null;
    };
  });
  const searched = async (): Promise<void> => {
    while (searching.peek()) await searching.peek();
  };

  const preview = computed((): DayForm['preview']['value'] => {
    const [minutes, between] = [minutesIn(length.value, 1), minutesIn(pause.value, 0)];
    if (matches.value.length === 0) return fail('no-matches');
    if (matches.value.length > DAY_LIMITS.matches) return fail('too-many');
    if (!isMatchDay(date.value)) return fail('date');
    if (!/^\d\d:\d\d/.test(start.value)) return fail('start');
    if (minutes === null || between === null) return fail(minutes === null ? 'length' : 'pause');
    const times = {
      date: date.value,
      start: start.value,
      length: minutes,
      pause: between,
      pitchName: pitches.value > 1 || before.pitches > 1 ? pitchName : null,
    };
    if (part.value === 'knockout' && beginsBeforeGroupsEnd(own.league, times)) return fail('before-groups');
    if (!order.value) return null;
    const laidOut = layOut(order.value, times);
    return laidOut ? ok({ ...laidOut, twiceRunning: order.value.twiceRunning }) : fail('past-midnight');
  });

  return {
    date,
    start,
    length,
    pause,
    part,
    pitches,
    alwaysRests,
    mayReplace,
    preview,
    isSearching: computed(() => searching.value !== null),
    searched,
    close() {
      isClosed = true;
      stop();
    },
    async save() {
      const { changedAt } = own.league;
      await searched();
      // Closed meanwhile, it still holds the order before.
      const shown = isClosed ? null : preview.value;
      if (!shown?.ok || (shown.value.replaced > 0 && !mayReplace.value)) return 'refused';
      const saving = await own.attempt((stored) =>
        stored.changedAt === changedAt ? ok(withDay(stored, shown.value)) : fail('changed' as const),
      );
      return saving.ok ? (saving.value ? 'saved' : 'refused') : saving.problem;
    },
  };
}
