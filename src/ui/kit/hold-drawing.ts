// Preact draws a change in a microtask. These put that off, until something outside them needs drawing.
import { options } from 'preact';
import { afterPaint } from './after-paint';

/** What `act` writes in the page by itself is painted first. */
export function drawAfterPaint(act: () => void): void {
  options.debounceRendering = (draw) => afterPaint().then(draw);
  try {
    act();
  } finally {
    options.debounceRendering = undefined;
  }
}

/** What `work` changes is drawn together with what its caller does next, such as leaving the screen. */
export function drawWithWhatFollows<Value>(work: () => Promise<Value>): Promise<Value> {
  options.debounceRendering = (draw) => setTimeout(draw);
  return work().finally(() => {
    options.debounceRendering = undefined;
  });
}
