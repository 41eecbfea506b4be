import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Day } from '../../core/days';
import { scoresText } from '../../i18n/scores';
import { Checkbox, Field } from '../kit/fields';
import { type Closable, Sheet } from '../kit/sheet';
import { describeChange } from './describe-change';
import { DayField, type EntryForm, useEntryForm } from './entry-form';
import { NameField } from './name-field';
import { announce, attendant } from './outcomes';

interface PointsFieldsProps {
  readonly form: EntryForm;
  readonly isLoss: { value: boolean };
  readonly autofocus?: boolean;
}

/** The tick stands in for the minus that a phone's number pad lacks. */
export function PointsFields({ form, isLoss, autofocus }: PointsFieldsProps): VNode {
  return (
    <>
      <div class="fields">
        <Field
          label={scoresText().points}
          value={form.points}
          inputMode="numeric"
          error={form.errorAt('points')}
          autofocus={autofocus}
        />
        <DayField form={form} />
      </div>
      <Checkbox checked={isLoss.value} onChange={(checked) => (isLoss.value = checked)}>
        {scoresText().forms.takeAway}
      </Checkbox>
    </>
  );
}

export function savePoints(form: EntryForm, isLoss: boolean, then: typeof announce): Promise<void> {
  return form.submit(async (entry) => {
    if (entry.points === 0) return 'no-points';
    const outcome = await attendant.addPoints(isLoss ? { ...entry, points: -Math.abs(entry.points) } : entry);
    if (!outcome.ok) return outcome.problem;
    then(outcome.value);
    return null;
  });
}

export function PointsSheet({ monday, close }: Closable & { readonly monday: Day | null }): VNode {
  const t = scoresText().forms;
  const form = useEntryForm(monday);
  const isLoss = useSignal(false);
  const lastDone = useSignal('');
  const body = useRef<HTMLDivElement>(null);
  const focusOn = (selector: string): void => body.current?.querySelector<HTMLElement>(selector)?.focus();

  const saveAndClose = (): Promise<void> =>
    savePoints(form, isLoss.value, (hall) => {
      close();
      announce(hall);
    });
  // A paper sheet is many lines of one date.
  const saveAndGoOn = (): Promise<void> =>
    savePoints(form, isLoss.value, ({ history: [change] }) => {
      lastDone.value = change ? describeChange(change) : '';
      form.name.value = '';
      form.points.value = '';
      isLoss.value = false;
      focusOn('input');
    });
  const actions = (
    <>
      <button type="submit" class="button primary">
        {isLoss.value ? t.subtract : t.add}
      </button>
      <button type="button" class="button" onClick={saveAndGoOn}>
        {t.addAnother}
      </button>
    </>
  );
  return (
    <Sheet title={scoresText().addPoints} close={close} onSubmit={saveAndClose} actions={actions}>
      <div class="stack" ref={body}>
        <p role="status" class={lastDone.value ? 'notice' : 'spoken'}>
          {lastDone.value}
        </p>
        <NameField
          label={scoresText().player}
          value={form.name}
          error={form.errorAt('name')}
          onPick={() => focusOn('[inputmode]')}
        />
        <PointsFields form={form} isLoss={isLoss} />
      </div>
    </Sheet>
  );
}
