import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ListedMatch } from '../../../core/league/listing';
import { readingText } from '../../../i18n/reading';
import { Field } from '../../kit/fields';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { readAnything } from './read-anything';

interface MendSheetProps extends Closable {
  readonly text: string;
  /** The clubs of the rest of the source. */
  readonly clubs: readonly string[];
  readonly onMended: (matches: readonly ListedMatch[]) => void;
}

/** A line that was not understood, or was misread, to be written again. */
export function MendSheet({ text, clubs, onMended, close }: MendSheetProps): VNode {
  const t = readingText().mend;
  const line = useSignal(text);
  const hasFailed = useSignal(false);
  const submit = async (): Promise<void> => {
    const found = await readAnything({ text: line.value }, { knownClubs: clubs });
    hasFailed.value = !(found?.ok && found.value.kind === 'results');
    if (!found?.ok || found.value.kind !== 'results') return;
    onMended(found.value.results.matches);
    close();
  };
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={submit}
      actions={<SheetButtons close={close} label={t.use} />}
    >
      <Field label={t.label} value={line} autofocus hint={t.hint} error={hasFailed.value ? t.failed : null} />
    </Sheet>
  );
}
