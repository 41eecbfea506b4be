import { signal } from '@preact/signals';
import type { VNode } from 'preact';

export interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

export const toast = signal<Toast | null>(null);
export const sheets = signal<readonly { readonly id: number; readonly content: VNode }[]>([]);

let lastId = 0;

/** A short confirmation that a screen reader also announces. It waits behind an open sheet, so close that first. */
export function notify(text: string, action?: Toast['action']): void {
  toast.value = { text, action };
}

export function dismissToast(): void {
  toast.value = null;
}

/** Shows a `<Sheet>` on top of any other, until it calls `close` or the route changes. */
export function openSheet(render: (close: () => void) => VNode): void {
  const id = ++lastId;
  const close = (): void => {
    sheets.value = sheets.peek().filter((sheet) => sheet.id !== id);
  };
  sheets.value = [...sheets.peek(), { id, content: render(close) }];
}

export function closeSheets(): void {
  sheets.value = [];
}

/** Gives the focus to the screen's heading if what had it has gone from the page. */
export function recoverFocus(): void {
  setTimeout(() => {
    if (document.activeElement === document.body)
      document.querySelector('h1')?.focus({ preventScroll: true });
  });
}

/** For when something else fills the screen. */
export function startAtTop(): void {
  scrollTo(0, 0);
  recoverFocus();
}
