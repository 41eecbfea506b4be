import { type Signal, signal } from '@preact/signals';
import { DRAFT_KEY_PREFIX, typedTextKind } from '../../formats/draft-documents';
import type { Documents } from '../documents';

/** The text of a box, which outlives closing its sheet and reloading the page. */
export function keptText(documents: Documents, name: string): Signal<string> {
  const document = documents.open(DRAFT_KEY_PREFIX + name, typedTextKind);
  const text = signal('');
  document.loaded.then(() => {
    text.value ||= document.data.peek() ?? '';
    text.subscribe((typed) => {
      document.change(() => typed, { quiet: true });
    });
  });
  return text;
}
