import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { daysBetween } from '../../../core/days';
import { movableWhen, redateRound } from '../../../core/league/entry/redating';
import { isMatchDay } from '../../../core/league/fixtures';
import type { Edit } from '../../../core/league/league';
import { roundsText } from '../../../i18n/rounds';
import { bound, Checkbox, Field } from '../../kit/fields';
import { EditSheet, type SetupProps } from '../setup/edit-sheet';

export function DateSheet({ round, ...props }: SetupProps & { readonly round: number }): VNode {
  const { redate: t, match } = roundsText();
  const { league } = props.own;
  const was = movableWhen(league, round);
  const [date, time] = [useSignal(was.date ?? ''), useSignal(was.time ?? '')];
  const [movesLater, hasTried] = [useSignal(false), useSignal(false)];
  const isBadDate = !isMatchDay(date.value);
  const days = was.date && !isBadDate ? daysBetween(was.date, date.value) : 0;
  const hasLater = league.matches.some((other) => other.round > round && other.date && !other.score);
  const edit = (): Edit | null => {
    hasTried.value = true;
    const redating = {
      round,
      date: date.value,
      time: time.value.slice(0, 5) || null,
      movesLater: movesLater.value,
    };
    return isBadDate ? null : (stored) => redateRound(stored, redating);
  };
  return (
    <EditSheet {...props} title={t.title(round)} done={t.saved(round)} edit={edit}>
      <div class="fields">
        <Field
          label={match.date}
          type="date"
          value={date}
          error={hasTried.value && isBadDate ? match.badDate : null}
        />
        <Field label={match.time} type="time" value={time} />
      </div>
      {was.date && hasLater && (
        <Checkbox checked={movesLater.value} onChange={bound(movesLater).onChange}>
          {t.later(days)}
        </Checkbox>
      )}
      <p class="muted">{t.ownDates}</p>
    </EditSheet>
  );
}
