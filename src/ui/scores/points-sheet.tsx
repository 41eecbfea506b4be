import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { isDay } from '../../core/days';
import type { BoardView } from '../../core/scores/boards';
import { isMonday } from '../../core/scores/mondays';
import { MAIN } from '../../core/scores/scores';
import { parseTime } from '../../core/scores/times';
import { formatDay } from '../../i18n/dates';
import { formatNumber } from '../../i18n/format';
import { spellTime } from '../../i18n/format-score';
import { playersText } from '../../i18n/players';
import { scoreFormsText } from '../../i18n/score-forms';
import { scoresText } from '../../i18n/scores';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { createPointsForm, type PointsForm, type Replacement } from '../../state/arcade/points-form';
import { Button, LinkButton, SubmitButton } from '../kit/buttons';
import { confirm } from '../kit/confirm';
import { Checkbox, Field } from '../kit/fields';
import { type Closable, Sheet } from '../kit/sheet';
import { boardName } from './board-names';
import { NameField } from './name-field';
import { finish, type Report, reportOn, undoQuietly } from './outcome';
import { listed } from './shown-board';

/** `view` is the board on show, which takes the score and which the form's date starts from. */
export type FormProps = Closable & { readonly view: BoardView };

export function usePointsForm(view: BoardView, player?: string): PointsForm {
  return useMemo(() => createPointsForm(app, view, player), [view, player]);
}

function errorAt(form: PointsForm, place: 'name' | 'points' | 'day'): string | null {
  const problem = form.problemAt(place);
  return problem && { ...playersText().problems, ...scoreFormsText().problems }[problem];
}

export function saveLabel({ keeps, isLoss }: PointsForm): string {
  if (keeps !== 'sum') return shellText().save;
  return isLoss.value ? scoreFormsText().subtract : scoreFormsText().add;
}

interface PointsFieldsProps {
  readonly form: PointsForm;
  readonly view: BoardView;
  readonly isNewPlayer?: boolean;
  readonly autofocus?: boolean;
}

/** The tick stands in for the minus that a phone's number pad lacks. */
export function PointsFields({ form, view, isNewPlayer, autofocus }: PointsFieldsProps): VNode {
  const t = scoreFormsText();
  const day = form.day.value;
  const today = arcadeOf(app).today.value;
  const paysBonus = isMonday(day) && (view.board === MAIN || listed(view).feedsMain);
  const hint = isDay(day) ? (paysBonus ? t.countsForMonday : formatDay(day, 'weekday')) : undefined;
  const time = form.keeps === 'fastest' ? parseTime(form.points.value) : null;
  return (
    <>
      <div class="fields">
        <Field
          label={time ? scoresText().time : scoresText().points}
          value={form.points}
          inputMode={time ? undefined : 'numeric'}
          placeholder={time ? t.timeExample : isNewPlayer ? '0' : undefined}
          hint={time?.ok ? spellTime(time.value) : undefined}
          error={errorAt(form, 'points')}
          autofocus={autofocus}
        />
        <Field label={t.date} type="date" value={form.day} hint={hint} error={errorAt(form, 'day')} />
      </div>
      {isDay(day) && day < today && day !== view.period && (
        <p class="notice warning score-notice">
          {formatDay(day, 'weekday')}{' '}
          <LinkButton label={t.useToday} onClick={() => (form.day.value = today)} />
        </p>
      )}
      {!isNewPlayer && form.keeps === 'sum' && (
        <Checkbox checked={form.isLoss.value} onChange={(checked) => (form.isLoss.value = checked)}>
          {t.takeAway}
        </Checkbox>
      )}
    </>
  );
}

/** Enter saves and goes on to the next line, as whoever types a paper sheet expects. */
export function PointsSheet({ view, close }: FormProps): VNode {
  const t = scoresText();
  const form = usePointsForm(view);
  const last = useSignal<Partial<Report>>({});
  const body = useRef<HTMLDivElement>(null);
  const focusOn = (field: number): void => body.current?.querySelectorAll('input')[field]?.focus();
  const saveAndGoOn = async (): Promise<void> => {
    const scores = await form.addPoints();
    if (!scores) return;
    last.value = reportOn(scores) ?? {};
    form.nextLine();
    focusOn(0);
  };
  const { text, change, banner } = last.value;
  const undoLast = async (): Promise<void> => {
    if (change) last.value = { text: await undoQuietly(change) };
    focusOn(0);
  };
  const actions = (
    <>
      {form.isAfterLastLine.value ? (
        <Button primary label={scoreFormsText().done} onClick={close} />
      ) : (
        <Button primary label={saveLabel(form)} onClick={() => form.addPoints().then(finish)} />
      )}
      <Button type="submit" label={scoreFormsText().addAnother} />
    </>
  );
  const title = view.board === MAIN ? t.addPoints : boardName(arcadeOf(app).scores.value, view.board);
  return (
    <Sheet title={title} close={close} onSubmit={saveAndGoOn} actions={actions}>
      <div class="stack" ref={body}>
        <div role="status" class={text ? 'stack' : 'spoken'}>
          {banner}
          {text && (
            <p class="notice score-notice">
              {text} {change && <LinkButton label={shellText().undo} onClick={undoLast} />}
            </p>
          )}
        </div>
        <NameField
          label={t.player}
          value={form.name}
          error={errorAt(form, 'name')}
          onPick={() => focusOn(1)}
        />
        <PointsFields form={form} view={view} />
      </div>
    </Sheet>
  );
}

function mayReplace({ name, from, to, day }: Replacement): Promise<boolean> {
  const t = scoreFormsText();
  const scores = [formatNumber(from), formatNumber(to)] as const;
  const text =
    day && isDay(day)
      ? t.replaceDayQuestion(...scores, formatDay(day, 'weekday'))
      : t.replaceQuestion(...scores);
  return confirm({ title: t.replaceTitle(name), text, yes: t.replace, danger: true });
}

export function NewPlayerSheet({ view, close }: FormProps): VNode {
  const t = scoreFormsText();
  const form = usePointsForm(view);
  const save = (): Promise<void> => form.addPlayer(mayReplace).then(finish);
  return (
    <Sheet
      title={scoresText().newPlayer}
      close={close}
      onSubmit={save}
      actions={<SubmitButton label={t.addPlayer} />}
    >
      <Field label={t.name} value={form.name} error={errorAt(form, 'name')} autofocus />
      <PointsFields form={form} view={view} isNewPlayer />
    </Sheet>
  );
}
