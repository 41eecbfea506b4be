import { loadForTap } from '../../kit/lazy';
import { sheets } from '../../kit/overlays';

// On use, because a member's page listens too.
const entryPoints = (): Promise<typeof import('./entry-points')> => loadForTap(import('./entry-points'));

/** A file dropped on the page, or anything pasted outside a field, is opened, until `listening` is aborted. */
export function acceptDropsAndPastes(listening: AbortController): void {
  const onDrag = async (event: DragEvent): Promise<void> => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file && event.type === 'drop') (await entryPoints()).preview({ file });
  };
  const onPaste = async ({ target, clipboardData }: ClipboardEvent): Promise<void> => {
    if (sheets.peek().length > 0 || (target instanceof Element && target.matches('input, textarea'))) return;
    const [file] = clipboardData?.files ?? [];
    const [text, html] = ['text/plain', 'text/html'].map((type) => clipboardData?.getData(type));
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (text) (await entryPoints()).openPasteSheet({ text, html });
    else if (file) (await entryPoints()).preview({ file });
  };
  addEventListener('dragover', onDrag, listening);
  addEventListener('drop', onDrag, listening);
  document.addEventListener('paste', onPaste, listening);
}
