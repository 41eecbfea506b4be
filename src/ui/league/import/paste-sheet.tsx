import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Unrecognised } from '../../../formats/recognise';
import { filesText } from '../../../i18n/files';
import { app } from '../../../state/app';
import { keptText } from '../../../state/league/typed-text';
import { Field } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { showPreview } from './preview';
import { problemText } from './problem-text';
import { readAnything } from './read-anything';
import { SkippedLines } from './skipped-lines';

const pasted = keptText(app, 'pasted');

function clear(): void {
  pasted.value = '';
}

/** It stays open under the preview, so that going back finds the text ready to correct. */
function PasteSheet({ round, close }: Closable & { readonly round?: number }): VNode {
  const t = filesText().import.paste;
  const problem = useSignal<Unrecognised | null>(null);
  const submit = async (): Promise<void> => {
    const bytes = new TextEncoder().encode(pasted.value);
    const found = await readAnything(bytes);
    if (!found) return;
    problem.value = found.ok ? null : found.problem;
    if (!found.ok) return;
    if (found.value.kind === 'link') clear();
    await showPreview(found.value, { opened: { file: new File([bytes], '') }, round, onAllTaken: clear });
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
  if (text) pasted.value = text;
  openSheet((close) => <PasteSheet round={round} close={close} />);
}
