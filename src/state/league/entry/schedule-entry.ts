import { type Signal, signal } from '@preact/signals';
import { isMatchDay } from '../../../core/league/fixtures';
import type { Schedule } from '../../../core/league/league';
import { tidyName } from '../../../core/names';

/** When and where a match is played, as typed. Any of the three may be blank. */
export interface ScheduleEntry extends Readonly<Record<keyof Schedule, Signal<string>>> {
  isBadDate(): boolean;
  /** Null while the date is bad. */
  schedule(): Schedule | null;
}

export function createScheduleEntry(held: Schedule): ScheduleEntry {
  const [date, time, ground] = [signal(held.date ?? ''), signal(held.time ?? ''), signal(held.ground ?? '')];
  const isBadDate = (): boolean => date.value !== '' && !isMatchDay(date.value);
  return {
    date,
    time,
    ground,
    isBadDate,
    schedule: () =>
      isBadDate()
        ? null
        : {
            date: date.value || null,
            time: time.value.slice(0, 5) || null,
            ground: tidyName(ground.value) || null,
          },
  };
}
