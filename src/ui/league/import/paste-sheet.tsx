import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Source, Unrecognised } from '../../../formats/recognise';
import { readingText } from '../../../i18n/reading';
import { app, onePerApp } from '../../../state/app';
import { keptText } from '../../../state/league/entry/draft';
import { Field } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { showPreview, Unread } from './preview';
import { problemText } from './problem-text';
import { placeOnScreen, readAnything } from './read-anything';

const pastedText = onePerApp((owner) => keptText(owner, 'pasted'));

/** The clipboard as it was last pasted. Its HTML counts only while the text is untouched. */
interface Copied {
  readonly text?: string;
  readonly html?: string;
}

function isSameText(a: string, b = ''): boolean {
  return a.replace(/\s/g, '') === b.replace(/\s/g, '');
}

/** It stays open under the preview, so that going back finds the text ready to correct. */
function PasteSheet({ round, close, ...first }: Closable & Copied & { readonly round?: number }): VNode {
  const t = readingText().paste;
  const pasted = pastedText(app);
  const clear = (): void => {
    pasted.value = '';
  };
  const problem = useSignal<Unrecognised | null>(null);
  const copied = useSignal<Copied>(first);
  const keepHtml = ({ clipboardData }: ClipboardEvent): void => {
    copied.value = { text: clipboardData?.getData('text/plain'), html: clipboardData?.getData('text/html') };
  };
  const source = (): Source => ({
    text: pasted.value,
    html: isSameText(pasted.value, copied.value.text) ? copied.value.html : undefined,
  });
  const origin = { round, place: placeOnScreen() };
  const submit = async (): Promise<void> => {
    const found = await readAnything(source());
    if (!found) return;
    problem.value = found.ok ? null : found.problem;
    if (!found.ok) return;
    if (found.value.kind === 'link') clear();
    await showPreview(found.value, source(), origin, clear);
  };
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={t.next} />}
    >
      <div onPaste={keepHtml}>
        <Field
          label={t.label}
          value={pasted}
          rows={8}
          autofocus
          placeholder={t.example}
          hint={t.hint}
          error={problem.value && problemText(problem.value)}
        />
      </div>
      {problem.value && <Unread problem={problem.value} source={source()} origin={origin} />}
    </Sheet>
  );
}

export function openPasteSheet({ text, html, round }: Copied & { round?: number } = {}): void {
  if (text) pastedText(app).value = text;
  openSheet((close) => <PasteSheet round={round} text={text} html={html} close={close} />);
}
