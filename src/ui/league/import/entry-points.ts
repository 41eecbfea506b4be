import type { OpenedFile } from '../../../state/environment';
import { withTexts } from '../../kit/lazy';
import { sheets } from '../../kit/overlays';

/** Reads whatever it is and shows its preview. The readers load only now. */
export async function preview(arrived: OpenedFile | string): Promise<void> {
  (await withTexts(import('./preview'))).preview(arrived);
}

export async function openPasteSheet(options?: {
  text?: string;
  html?: string;
  round?: number;
}): Promise<void> {
  (await withTexts(import('./paste-sheet'))).openPasteSheet(options);
}

/** A file dropped on the page, or anything pasted outside a field, is opened. Returns the function that stops this. */
export function acceptDropsAndPastes(): () => void {
  const listening = new AbortController();
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file && event.type === 'drop') preview({ file });
  };
  const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
    if (sheets.peek().length > 0 || (target instanceof Element && target.matches('input, textarea'))) return;
    const [file] = clipboardData?.files ?? [];
    const text = clipboardData?.getData('text/plain');
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (text) openPasteSheet({ text, html: clipboardData?.getData('text/html') });
    else if (file) preview({ file });
  };
  addEventListener('dragover', onDrag, listening);
  addEventListener('drop', onDrag, listening);
  document.addEventListener('paste', onPaste, listening);
  return () => listening.abort();
}
