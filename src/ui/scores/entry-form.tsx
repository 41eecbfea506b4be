import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Day, isDay } from '../../core/days';
import { tidyName } from '../../core/names';
import { type HallProblem, nameProblem } from '../../core/scores/hall';
import { isMonday } from '../../core/scores/mondays';
import type { Entry } from '../../core/scores/points';
import { type PointsProblem, parsePoints } from '../../formats/arcade/typed-points';
import { formatDay } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';
import type { NotSaved } from '../../state/arcade/store';
import { Field } from '../kit/fields';
import { useOneAtATime } from '../kit/one-at-a-time';
import { store } from './store';

type Problem = HallProblem | PointsProblem | NotSaved;
type Place = 'name' | 'points' | 'day';

const PLACES: Partial<Record<Problem, Place>> = {
  'no-points': 'points',
  'not-whole': 'points',
  'score-too-large': 'points',
  'not-saved': 'points',
  'bad-day': 'day',
  'future-day': 'day',
};

export interface EntryForm extends Record<Place, Signal<string>> {
  errorAt(place: Place): string | null;
  /** Hands over what was typed, if it can be read, and shows any problem at its field. */
  submit(save: (entry: Entry) => Promise<Problem | null>, blankPoints?: string): Promise<void>;
}

/** A name, points and a date, as the attendant types them. */
export function useEntryForm(monday: Day | null, player = ''): EntryForm {
  const name = useSignal(player);
  const points = useSignal('');
  const day = useSignal(monday ?? store.today.peek());
  const problem = useSignal<Problem | null>(null);
  const run = useOneAtATime();
  const shown = problem.value;
  return {
    name,
    points,
    day,
    errorAt: (place) =>
      shown && (PLACES[shown] ?? 'name') === place ? scoresText().forms.problems[shown] : null,
    submit: (save, blankPoints = '') =>
      run(async () => {
        const typed = parsePoints(points.peek().trim() || blankPoints);
        problem.value =
          nameProblem(tidyName(name.peek())) ??
          (typed.ok
            ? await save({ name: name.peek(), points: typed.value, day: day.peek() })
            : typed.problem);
      }),
  };
}

export function DayField({ form }: { readonly form: EntryForm }): VNode {
  const t = scoresText().forms;
  const day = form.day.value;
  const hint = isDay(day) ? (isMonday(day) ? t.countsForMonday : formatDay(day, 'weekday')) : undefined;
  return <Field label={t.date} type="date" value={form.day} hint={hint} error={form.errorAt('day')} />;
}
