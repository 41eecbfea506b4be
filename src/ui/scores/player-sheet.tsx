import { useSignal } from '@preact/signals';
import { Pencil, UserX } from 'lucide-preact';
import type { VNode } from 'preact';
import { deletePlayer, renamePlayer } from '../../core/scores/edits';
import { formatNumber } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { RowButton, SubmitButton } from '../kit/buttons';
import { Field } from '../kit/fields';
import { closeSheets, notify, openSheet } from '../kit/overlays';
import { type Closable, Sheet } from '../kit/sheet';
import { type FormProps, PointsFields, usePointsForm } from './points-sheet';
import { finish } from './undo';

function RenameSheet({ name, close }: Closable & { readonly name: string }): VNode {
  const t = scoresText();
  const typed = useSignal(name);
  const error = useSignal<string | null>(null);
  const save = async (): Promise<void> => {
    if (typed.value === name) return close();
    const outcome = await arcadeOf(app).changeScores((scores) => renamePlayer(scores, name, typed.value));
    if (outcome.ok) finish(outcome.value.scores.history[0]);
    else error.value = t.problems[outcome.problem];
  };
  return (
    <Sheet title={t.rename} close={close} onSubmit={save} actions={<SubmitButton label={shellText().save} />}>
      <Field label={t.name} value={typed} error={error.value} autofocus />
    </Sheet>
  );
}

async function remove(name: string): Promise<void> {
  const outcome = await arcadeOf(app).changeScores((scores) => deletePlayer(scores, name));
  if (outcome.ok) return finish(outcome.value.scores.history[0]);
  closeSheets();
  notify(scoresText().problems[outcome.problem]);
}

export function PlayerSheet({ name, monday, close }: FormProps & { readonly name: string }): VNode {
  const t = scoresText();
  const form = usePointsForm(monday, name);
  const row = arcadeOf(app).ranking.value.find((known) => known.name === name);
  const actions = <SubmitButton label={form.isLoss.value ? t.subtract : t.add} />;
  const rename = (): void => openSheet((closeRename) => <RenameSheet name={name} close={closeRename} />);
  return (
    <Sheet title={name} close={close} onSubmit={() => form.addPoints().then(finish)} actions={actions}>
      <p class="notice">
        {row ? t.standing(row.rank, formatNumber(row.score)) : t.problems['unknown-player']}
      </p>
      <PointsFields form={form} autofocus />
      <div class="card list">
        <RowButton icon={Pencil} label={t.rename} onClick={rename} />
        <RowButton icon={UserX} label={t.remove} onClick={() => remove(name)} />
      </div>
    </Sheet>
  );
}
