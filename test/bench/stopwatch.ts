// Times a page from inside it, so that nothing of the driver's own delay is counted.
import { median } from './measure';

/** About how long a finger rests on a key, and waits between two. */
const PRESS_MS = 70;
const PACE_MS = 250;

function watch() {
  const watched = { longest: 0, silent: 0, shown: 0 };
  // A timer would wait behind the work that the page itself has left for after the paint.
  const afterFrame = (then) =>
    requestAnimationFrame(() =>
      scheduler.postTask(() => then(performance.now()), { priority: 'user-blocking' }),
    );

  /** When progress was painted, and when it was painted over. */
  const progress = [];
  new MutationObserver(() => {
    const isOn =
      document.querySelector('progress, #app > .loading, main .loading') !== null ||
      document.querySelector('.toast')?.textContent === 'One moment…';
    if (isOn === (progress.at(-1)?.isOn ?? false)) return;
    const change = { isOn, at: Infinity };
    progress.push(change);
    afterFrame((at) => Object.assign(change, { at }));
  }).observe(document, { subtree: true, childList: true, characterData: true });

  const follow = (figure, options, counts = () => true) =>
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries().filter(counts))
        watched[figure] = Math.max(watched[figure], duration);
    }).observe(options);
  follow('longest', { type: 'longtask' });
  follow(
    'silent',
    { type: 'longtask' },
    ({ startTime }) => !progress.findLast(({ at }) => at <= startTime + 1)?.isOn,
  );
  follow('shown', { type: 'event', durationThreshold: 16 });

  /** Settles with the time at which the first frame is painted that has other content at `selector`. */
  watched.painted = (selector) =>
    new Promise((resolve) => {
      const content = () => {
        const element = document.querySelector(selector);
        return element?.value || element?.textContent || '';
      };
      const before = content();
      const listening = new AbortController();
      const observer = new MutationObserver(() => check());
      const check = () => {
        if (content() === before) return;
        observer.disconnect();
        listening.abort();
        afterFrame(resolve);
      };
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      for (const type of ['click', 'input']) addEventListener(type, check, listening);
    });
  for (const type of ['pointerup', 'keydown', 'change'])
    addEventListener(type, ({ timeStamp }) => (watched.inputAt = timeStamp), true);
  if (sessionStorage.awaited) watched.timing = watched.painted(sessionStorage.awaited);
  delete sessionStorage.awaited;
  window.watched = watched;
}

/** Call it before the page is opened. All selectors are plain, since looking a role up would itself block the page. */
export async function stopwatch({ page, session }) {
  await page.addInitScript(watch);
  const rest = (ms = PACE_MS) => new Promise((resume) => setTimeout(resume, ms));
  const arm = (selector) =>
    page.evaluate((awaited) => {
      Object.assign(watched, { longest: 0, silent: 0, shown: 16, timing: watched.painted(awaited) });
    }, selector);

  async function read() {
    const painted = await page.evaluate(async () => (await watched.timing) - (watched.inputAt ?? 0));
    // What follows the paint blocks the page too.
    await rest();
    return {
      painted,
      ...(await page.evaluate(() => ({
        shown: watched.shown,
        longest: watched.longest,
        silent: watched.silent,
      }))),
    };
  }

  async function tap(selector) {
    const point = await page.evaluate((target) => {
      const { x, y, width, height } = document.querySelector(target).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, selector);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await rest(PRESS_MS);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  return {
    tap,
    rest,
    /**
     * `painted` runs from the finger's lifting, or the key's going down, to the end of the frame that changes what is
     * at `selector`. `shown` is the browser's Event Timing, which goes on to the screen, in steps of 8 ms from 16.
     * `longest` is the longest task, or 0 if under 50 ms, and `silent` the longest with no progress painted.
     */
    async time(act, selector) {
      await arm(selector);
      await act();
      return read();
    },
    /** The same from the start of a reload. */
    async timeReload(selector) {
      await page.evaluate((awaited) => sessionStorage.setItem('awaited', awaited), selector);
      await page.reload({ waitUntil: 'commit' });
      return read();
    },
  };
}

export function medianOf(timings, figure = 'painted') {
  return Math.round(median(timings.map((timing) => timing[figure])));
}

export const BLOCKS =
  'The longest task of each step in ms, 0 if under 50; in brackets, the longest with no progress on show:';

export function blockOf(timings) {
  const [longest, silent] = [medianOf(timings, 'longest'), medianOf(timings, 'silent')];
  return longest === silent ? longest : `${longest} (${silent})`;
}
