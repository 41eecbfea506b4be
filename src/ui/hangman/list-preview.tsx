import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { tidyName } from '../../core/names';
import type { ListLayout } from '../../formats/word-list/shape';
import type { ListReading, WordList } from '../../formats/word-list/word-list';
import { formatNumber } from '../../i18n/format';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { ownListsOf, readListFile } from '../../state/arcade/own-lists';
import { SubmitButton } from '../kit/buttons';
import { Field, Radios } from '../kit/fields';
import { type Closable, Sheet } from '../kit/sheet';

const SAMPLE = 5;
const NAME_LENGTH = 40;

function Skips({ list: { skipped, skippedCount } }: { readonly list: WordList }): VNode {
  const t = hangmanMenuText().lists;
  return (
    <>
      <h3>{t.skipped(formatNumber(skippedCount))}</h3>
      <ul class="card list">
        {skipped.map(({ line, text, why }, index) => (
          <li key={index}>
            <span class="grow">
              {text}
              <small>{t.atLine(line, t.skips[why])}</small>
            </span>
          </li>
        ))}
        {skippedCount > skipped.length && <li>{t.andMore(formatNumber(skippedCount - skipped.length))}</li>}
      </ul>
    </>
  );
}

interface ListPreviewProps extends Closable {
  readonly file: File;
  readonly onKept: (id: string) => void;
}

/** Shows what was understood of a file before anything is kept. */
export function ListPreview({ file, onKept, close }: ListPreviewProps): VNode {
  const t = hangmanMenuText().lists;
  const name = useSignal(file.name.replace(/\.\w+$/, '').slice(0, NAME_LENGTH));
  const layout = useSignal<ListLayout | undefined>(undefined);
  const reading = useSignal<ListReading | null>(null);
  const progress = useSignal<number | null>(0);
  const error = useSignal<string | null>(null);
  const chosen = layout.value;
  useEffect(() => {
    readListFile(file, (done) => (progress.value = done), chosen).then((result) => {
      if (chosen !== layout.peek()) return;
      reading.value = result;
      progress.value = null;
    });
  }, [file, chosen, layout, progress, reading]);

  const list = reading.value?.ok ? reading.value.value : null;
  const words = list?.words ?? [];
  const keep = async (): Promise<void> => {
    if (words.length === 0 || progress.peek() !== null) return;
    progress.value = 1;
    const kept = await ownListsOf(app).keep(tidyName(name.value) || file.name, words);
    if (kept.ok) return onKept(kept.value);
    progress.value = null;
    error.value = t.problems[kept.problem];
  };
  const actions = words.length > 0 && <SubmitButton label={t.keep} disabled={progress.value !== null} />;
  return (
    <Sheet title={file.name} close={close} onSubmit={keep} actions={actions}>
      {progress.value !== null && <progress aria-label={t.reading} value={progress.value} />}
      <div role="status">
        {reading.value?.ok === false && <p class="notice warning">{t.problems[reading.value.problem]}</p>}
        {list && words.length === 0 && <p class="notice warning">{t.problems.empty}</p>}
        {words.length > 0 && (
          <p class="notice">
            <strong>{t.words(words.length, formatNumber(words.length))}: </strong>
            {words
              .slice(0, SAMPLE)
              .map(({ word, clue }) => (clue ? `${word} (${clue})` : word))
              .join(', ')}
            {words.length > SAMPLE && '…'}
          </p>
        )}
      </div>
      {list?.layout && (
        <Radios<ListLayout>
          label={t.layout}
          value={chosen ?? list.layout}
          options={[
            ['clues', t.layouts.clues],
            ['words', t.layouts.words],
          ]}
          onChange={(value) => (layout.value = value)}
        />
      )}
      {words.length > 0 && <Field label={t.name} value={name} maxLength={NAME_LENGTH} error={error.value} />}
      {list && list.skippedCount > 0 && <Skips list={list} />}
    </Sheet>
  );
}
