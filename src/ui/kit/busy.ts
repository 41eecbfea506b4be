import { shellText } from '../../i18n/shell';
import { notify, toast } from './overlays';

/** Says that work is going on, and lets that be painted before the work can block the page. */
export async function whileBusy<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  notify(shellText().working);
  const shown = toast.peek();
  await new Promise((painted) => {
    requestAnimationFrame(() => setTimeout(painted));
    // A hidden tab paints no frames.
    setTimeout(painted, 100);
  });
  try {
    return await work();
  } finally {
    if (toast.peek() === shown) toast.value = null;
  }
}
