import { shellText } from '../../i18n/shell';
import { afterPaint } from './after-paint';
import { LazyToast } from './lazy-toast';
import { dismissToast, notify, toast } from './overlays';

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
