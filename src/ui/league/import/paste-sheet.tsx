import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Unrecognised } from '../../../formats/recognise';
import { filesText } from '../../../i18n/files';
import { app, onePerApp } from '../../../state/app';
import { keptText } from '../../../state/league/draft';
import { Field } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { showPreview } from './preview';
import { problemText } from './problem-text';
import { placeOnScreen, readAnything } from './read-anything';
import { SkippedLines } from './skipped-lines';

const pastedText = onePerApp((owner) => keptText(owner, 'pasted'));

/** It stays open under the preview, so that going back finds the text ready to correct. */
function PasteSheet({ round, close }: Closable & { readonly round?: number }): VNode {
  const t = filesText().import.paste;
  const pasted = pastedText(app);
  const clear = (): void => {
    pasted.value = '';
  };
  const problem = useSignal<Unrecognised | null>(null);
  const submit = async (): Promise<void> => {
    const found = await readAnything({ text: pasted.value });
    if (!found) return;
    problem.value = found.ok ? null : found.problem;
    if (!found.ok) return;
    if (found.value.kind === 'link') clear();
    await showPreview(found.value, { round, place: placeOnScreen() }, clear);
  };
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={t.next} />}
    >
      <Field
        label={t.label}
        value={pasted}
        rows={8}
        autofocus
        placeholder={t.example}
        hint={t.hint}
        error={problem.value && problemText(problem.value)}
      />
      {problem.value && 'skipped' in problem.value && <SkippedLines skipped={problem.value.skipped} />}
    </Sheet>
  );
}

export function openPasteSheet({ text, round }: { text?: string; round?: number } = {}): void {
  if (text) pastedText(app).value = text;
  openSheet((close) => <PasteSheet round={round} close={close} />);
}
