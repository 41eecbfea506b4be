import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LIST_LIMITS } from '../../../formats/word-list/listed-words';
import type { ListLayout } from '../../../formats/word-list/shape';
import type { ListProblem } from '../../../formats/word-list/word-list';
import { formatNumber } from '../../../i18n/format';
import { hangmanListsText } from '../../../i18n/hangman-lists';
import type { ListEditor } from '../../../state/arcade/list-editor';
import type { KeepProblem } from '../../../state/arcade/own-lists';
import { Button, LinkButton, SubmitButton } from '../../kit/buttons';
import { ErrorText, Field, Radios } from '../../kit/fields';
import { useOneAtATime } from '../../kit/one-at-a-time';
import { type Closable, Sheet } from '../../kit/sheet';
import { Entries } from './entries';

/** A longer list takes long enough to store that the sheet says so first. */
const MOST_KEPT_AT_ONCE = 10_000;

interface EditorSheetProps extends Closable {
  readonly title: string;
  readonly editor: ListEditor;
  readonly play: (id: string) => unknown;
}

function problemText(problem: ListProblem | KeepProblem): string {
  const t = hangmanListsText();
  return typeof problem === 'string'
    ? t.problems[problem]
    : t.brokenJson(problem.line, problem.column, t.jsonCauses[problem.cause]);
}

/** The words as they are typed or were read, over what was understood of them. */
export function EditorSheet({ title, editor, play, close }: EditorSheetProps): VNode {
  const t = hangmanListsText();
  const error = useSignal<string | null>(null);
  useEffect(
    () =>
      editor.words.subscribe((words) => {
        if (words) error.value = null;
      }),
    [editor, error],
  );
  const run = useOneAtATime();
  const keep = (next: (id: string) => unknown): Promise<void> =>
    run(async () => {
      const kept = await editor.keep(t.untitled);
      if (kept.ok) await next(kept.value);
      else error.value = problemText(kept.problem);
    });
  const { text, progress, layout, isTypable } = editor;
  const warning = editor.warning.value;
  const isRefused = warning && !isTypable.value;
  const count = editor.words.value.length;
  const leftOut = editor.entries.value.length - count;
  // On a phone the lines themselves are below the fold.
  const summary =
    leftOut > 0 && `${t.words(count, formatNumber(count))} · ${t.skipped(formatNumber(leftOut))}`;
  const actions = !isRefused && (
    <>
      <ErrorText text={error.value} />
      <Button label={t.save} onClick={() => keep(close)} />
      <SubmitButton label={t.keep} />
    </>
  );
  return (
    <Sheet
      title={title}
      close={close}
      onSubmit={() => keep(play)}
      isSlow={count > MOST_KEPT_AT_ONCE}
      actions={actions}
    >
      {editor.isResumed.value && (
        <div class="notice row">
          <p class="grow">{t.resumed}</p>
          <LinkButton label={t.startOver} onClick={editor.startOver} />
        </div>
      )}
      {!isRefused && (
        <Field
          label={t.name}
          value={editor.name}
          placeholder={editor.title.value || t.untitled}
          maxLength={LIST_LIMITS.name}
        />
      )}
      {isTypable.value && (
        <Field
          label={t.typed}
          value={text}
          rows={6}
          hint={summary || t.typedHint}
          placeholder={t.example.join('\n')}
        />
      )}
      {progress.value !== null && <progress aria-label={t.reading} value={progress.value} />}
      {warning && (
        <p class="notice warning" role="alert">
          {problemText(warning)}
        </p>
      )}
      {layout.value && (
        <Radios<ListLayout>
          label={t.layout}
          value={layout.value}
          options={[
            ['clues', t.layouts.clues],
            ['words', t.layouts.words],
          ]}
          onChange={editor.readAs}
        />
      )}
      <Entries editor={editor} />
    </Sheet>
  );
}
