import { shellText } from '../../i18n/shell';
import { LazyToast } from './lazy-toast';
import { dismissToast, notify, toast } from './overlays';

export function afterPaint(): Promise<unknown> {
  return new Promise((painted) => {
    requestAnimationFrame(() => setTimeout(painted));
    // A hidden tab paints no frames.
    setTimeout(painted, document.hidden ? 0 : 1_000);
  });
}

/** Says that work is going on, and lets that be painted before the work can block the page. */
export async function whileBusy<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  await LazyToast.preload();
  notify(shellText().working);
  const shown = toast.peek();
  await afterPaint();
  try {
    return await work();
  } finally {
    if (toast.peek() === shown) dismissToast();
  }
}
