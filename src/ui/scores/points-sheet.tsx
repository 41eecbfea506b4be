import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Day, isDay } from '../../core/days';
import { isMonday } from '../../core/scores/mondays';
import { formatDay, formatNumber } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { createPointsForm, type PointsForm } from '../../state/arcade/points-form';
import { Button, SubmitButton } from '../kit/buttons';
import { confirm } from '../kit/confirm';
import { Checkbox, Field } from '../kit/fields';
import { type Closable, Sheet } from '../kit/sheet';
import { describeChange } from './describe-change';
import { NameField } from './name-field';
import { finish } from './undo';

/** `monday` is the board on show, which the form's date starts from. */
export type FormProps = Closable & { readonly monday: Day | null };

export function usePointsForm(monday: Day | null, player?: string): PointsForm {
  return useMemo(() => createPointsForm(arcadeOf(app), monday, player), [monday, player]);
}

function errorAt(form: PointsForm, place: 'name' | 'points' | 'day'): string | null {
  const problem = form.problemAt(place);
  return problem && scoresText().problems[problem];
}

interface PointsFieldsProps {
  readonly form: PointsForm;
  readonly isNewPlayer?: boolean;
  readonly autofocus?: boolean;
}

/** The tick stands in for the minus that a phone's number pad lacks. */
export function PointsFields({ form, isNewPlayer, autofocus }: PointsFieldsProps): VNode {
  const t = scoresText();
  const day = form.day.value;
  const hint = isDay(day) ? (isMonday(day) ? t.countsForMonday : formatDay(day, 'weekday')) : undefined;
  return (
    <>
      <div class="fields">
        <Field
          label={t.points}
          value={form.points}
          inputMode="numeric"
          placeholder={isNewPlayer ? '0' : undefined}
          error={errorAt(form, 'points')}
          autofocus={autofocus}
        />
        <Field label={t.date} type="date" value={form.day} hint={hint} error={errorAt(form, 'day')} />
      </div>
      {!isNewPlayer && (
        <Checkbox checked={form.isLoss.value} onChange={(checked) => (form.isLoss.value = checked)}>
          {t.takeAway}
        </Checkbox>
      )}
    </>
  );
}

export function PointsSheet({ monday, close }: FormProps): VNode {
  const t = scoresText();
  const form = usePointsForm(monday);
  const lastDone = useSignal('');
  const body = useRef<HTMLDivElement>(null);
  const focusOn = (selector: string): void => body.current?.querySelector<HTMLElement>(selector)?.focus();
  const saveAndGoOn = async (): Promise<void> => {
    const change = await form.addPoints();
    if (!change) return;
    lastDone.value = describeChange(change);
    form.nextLine();
    focusOn('input');
  };
  const actions = (
    <>
      <SubmitButton label={form.isLoss.value ? t.subtract : t.add} />
      <Button label={t.addAnother} onClick={saveAndGoOn} />
    </>
  );
  return (
    <Sheet title={t.addPoints} close={close} onSubmit={() => form.addPoints().then(finish)} actions={actions}>
      <div class="stack" ref={body}>
        <p role="status" class={lastDone.value ? 'notice' : 'spoken'}>
          {lastDone.value}
        </p>
        <NameField
          label={t.player}
          value={form.name}
          error={errorAt(form, 'name')}
          onPick={() => focusOn('[inputmode]')}
        />
        <PointsFields form={form} />
      </div>
    </Sheet>
  );
}

export function NewPlayerSheet({ monday, close }: FormProps): VNode {
  const t = scoresText();
  const form = usePointsForm(monday);
  const mayReplace = (name: string, from: number, to: number): Promise<boolean> => {
    const text = t.replaceQuestion(formatNumber(from), formatNumber(to));
    return confirm({ title: t.replaceTitle(name), text, yes: t.replace, danger: true });
  };
  const save = (): Promise<void> => form.addPlayer(mayReplace).then(finish);
  return (
    <Sheet title={t.newPlayer} close={close} onSubmit={save} actions={<SubmitButton label={t.addPlayer} />}>
      <Field label={t.name} value={form.name} error={errorAt(form, 'name')} autofocus />
      <PointsFields form={form} isNewPlayer />
    </Sheet>
  );
}
