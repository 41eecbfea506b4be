// Each open sheet has an entry in the history, so that Back closes it. A sheet closed in another way leaves its entry,
// to be used again or stepped over: `history.back()` takes effect later, and could undo a navigation made meanwhile.
import { clickedHref, go } from './router';

interface SheetEntry {
  /** How many sheets were open. */
  readonly sheets: number;
  /** The address of the screen under them. */
  readonly over: string;
}

let shown: readonly HTMLDialogElement[] = [];
let entry: SheetEntry | null = null;

/** Gives a sheet that has just opened its entry. Returns the function to call when it has gone. */
export function closeOnBack(dialog: HTMLDialogElement): () => void {
  shown = [...shown, dialog];
  if (shown.length > (entry?.sheets ?? 0)) {
    entry = { sheets: shown.length, over: location.hash };
    history.pushState(entry, '');
  }
  return () => {
    shown = shown.filter((other) => other !== dialog);
  };
}

export function followSheetHistory(): void {
  // A reload keeps the entry, and not its sheets.
  entry = history.state;
  addEventListener('click', (event) => {
    const href = clickedHref(event);
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
    if (!href || !isPlain || !entry) return;
    event.preventDefault();
    go(href);
  });
  addEventListener('popstate', () => {
    const left = entry;
    entry = history.state;
    const sheets = entry?.sheets ?? 0;
    if (left?.over !== location.hash || sheets >= left.sheets) return;
    if (shown.length <= sheets) history.back();
    for (const dialog of shown.slice(sheets).reverse()) dialog.close();
  });
}
