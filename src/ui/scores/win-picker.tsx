import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Entry } from '../../core/scores/scores';
import { formatDay } from '../../i18n/dates';
import { Checkbox } from '../kit/fields';

interface WinPickerProps {
  readonly label: string;
  readonly wins: readonly Entry[];
  readonly ticked: Signal<readonly number[]>;
}

/** Wins that wait for a name may be of several children, so each is claimed on its own. */
export function WinPicker({ label, wins, ticked }: WinPickerProps): VNode {
  const tick = (id: number, isTicked: boolean): void => {
    ticked.value = isTicked ? [...ticked.value, id] : ticked.value.filter((other) => other !== id);
  };
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="card list">
        {wins.map(({ id, fruit, points, day }) => (
          <Checkbox key={id} checked={ticked.value.includes(id)} onChange={(isTicked) => tick(id, isTicked)}>
            <span class="grow">
              {fruit} <small>{formatDay(day, 'weekday')}</small>
            </span>
            <b>+{points}</b>
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}
