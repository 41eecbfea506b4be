import type { VNode } from 'preact';
import type { Day } from '../../core/days';
import type { Entry } from '../../core/scores/points';
import { findPlayer } from '../../core/scores/score-board';
import { formatNumber } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';
import type { HallOutcome } from '../../state/arcade/attendant';
import { confirm } from '../kit/confirm';
import { Field } from '../kit/fields';
import { type Closable, Sheet } from '../kit/sheet';
import { DayField, useEntryForm } from './entry-form';
import { announce, attendant } from './outcomes';
import { store } from './store';

async function addOrReplace(entry: Entry): Promise<HallOutcome> {
  const added = await attendant.addPlayer(entry);
  if (added.ok || added.problem !== 'name-taken') return added;
  const t = scoresText().forms;
  const name = findPlayer(store.hall.peek().totals, entry.name) ?? entry.name;
  const score = store.ranking.peek().find((row) => row.name === name)?.score ?? 0;
  const agreed = await confirm({
    title: t.replaceTitle(name),
    text: t.replaceQuestion(formatNumber(score), formatNumber(entry.points)),
    yes: t.replace,
    danger: true,
  });
  return agreed ? attendant.replaceScore(name, entry.points) : added;
}

export function NewPlayerSheet({ monday, close }: Closable & { readonly monday: Day | null }): VNode {
  const t = scoresText().forms;
  const form = useEntryForm(monday);
  const save = (): Promise<void> =>
    form.submit(async (entry) => {
      const outcome = await addOrReplace(entry);
      if (!outcome.ok) return outcome.problem;
      close();
      announce(outcome.value);
      return null;
    }, '0');
  const actions = (
    <button type="submit" class="button primary">
      {t.addPlayer}
    </button>
  );
  return (
    <Sheet title={scoresText().newPlayer} close={close} onSubmit={save} actions={actions}>
      <Field label={t.name} value={form.name} error={form.errorAt('name')} autofocus />
      <div class="fields">
        <Field
          label={scoresText().points}
          value={form.points}
          inputMode="numeric"
          placeholder="0"
          error={form.errorAt('points')}
        />
        <DayField form={form} />
      </div>
    </Sheet>
  );
}
