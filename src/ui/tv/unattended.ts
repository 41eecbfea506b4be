// What a screen needs that nobody stands at.
import { effect } from '@preact/signals';
import { acceptUpdate } from '../shell/update-banner';

const WAKE_CHECK_MS = 60_000;

/** The browser takes the lock away whenever the page is hidden, and may refuse it on a low battery. */
export function keepAwake(): () => void {
  const running = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const take = (): void => {
    lock = lock.then((held) => {
      if ((held && !held.released) || document.hidden || running.signal.aborted) return held;
      return navigator.wakeLock?.request('screen').catch(() => undefined);
    });
  };
  take();
  const timer = setInterval(take, WAKE_CHECK_MS);
  document.addEventListener('visibilitychange', take, running);
  return () => {
    running.abort();
    clearInterval(timer);
    lock.then((held) => held?.release());
  };
}

export function acceptUpdates(): () => void {
  return effect(() => acceptUpdate.value?.());
}
