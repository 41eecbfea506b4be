import { useSignal } from '@preact/signals';
import { Pencil, UserX } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Day } from '../../core/days';
import type { Hall } from '../../core/scores/hall';
import { formatNumber } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';
import { shellText } from '../../i18n/shell';
import { Field } from '../kit/fields';
import { closeSheets, notify, openSheet } from '../kit/overlays';
import { type Closable, Sheet } from '../kit/sheet';
import { useEntryForm } from './entry-form';
import { announce, attendant } from './outcomes';
import { PointsFields, savePoints } from './points-sheet';
import { store } from './store';

interface PlayerProps extends Closable {
  readonly name: string;
}

function finish(hall: Hall): void {
  closeSheets();
  announce(hall);
}

function RenameSheet({ name, close }: PlayerProps): VNode {
  const t = scoresText().forms;
  const typed = useSignal(name);
  const error = useSignal<string | null>(null);
  const save = async (): Promise<void> => {
    if (typed.value === name) return close();
    const outcome = await attendant.rename(name, typed.value);
    if (outcome.ok) finish(outcome.value);
    else error.value = t.problems[outcome.problem];
  };
  const actions = (
    <button type="submit" class="button primary">
      {shellText().save}
    </button>
  );
  return (
    <Sheet title={t.rename} close={close} onSubmit={save} actions={actions}>
      <Field label={t.name} value={typed} error={error.value} autofocus />
    </Sheet>
  );
}

async function remove(name: string): Promise<void> {
  const outcome = await attendant.remove(name);
  closeSheets();
  if (outcome.ok) announce(outcome.value);
  else notify(scoresText().forms.problems[outcome.problem]);
}

export function PlayerSheet({ name, monday, close }: PlayerProps & { readonly monday: Day | null }): VNode {
  const t = scoresText().forms;
  const form = useEntryForm(monday, name);
  const isLoss = useSignal(false);
  const row = store.ranking.value.find((known) => known.name === name);
  const actions = (
    <button type="submit" class="button primary">
      {isLoss.value ? t.subtract : t.add}
    </button>
  );
  const rename = (): void => openSheet((closeRename) => <RenameSheet name={name} close={closeRename} />);
  return (
    <Sheet
      title={name}
      close={close}
      onSubmit={() => savePoints(form, isLoss.value, finish)}
      actions={actions}
    >
      <p class="notice">
        {row ? t.standing(row.rank, formatNumber(row.score)) : t.problems['unknown-player']}
      </p>
      <PointsFields form={form} isLoss={isLoss} autofocus />
      <div class="card list">
        <button type="button" onClick={rename}>
          <Pencil size={20} /> {t.rename}
        </button>
        <button type="button" onClick={() => remove(name)}>
          <UserX size={20} /> {t.remove}
        </button>
      </div>
    </Sheet>
  );
}
