import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SLIDE = { duration: 350, easing: 'ease-in-out' };
const GLOW = { duration: 1_800, easing: 'ease-in' };

/**
 * Lets the eye follow a table that changes: rows slide to their new places,
 * and after each new `change` the rows at `places` come into view and glow.
 */
export function useMovingRows(
  box: RefObject<HTMLElement | null>,
  change: unknown,
  places: readonly number[],
): void {
  const tops = useRef(new WeakMap<Element, number>());
  const lastChange = useRef(change);
  useLayoutEffect(() => {
    const rows = [...(box.current?.querySelectorAll<HTMLElement>('tbody tr') ?? [])];
    if (change !== lastChange.current) {
      box.current?.scrollIntoView({ block: 'nearest' });
      // The higher club comes last, in case the two do not fit on the screen together.
      for (const place of places.toReversed()) {
        rows[place]?.scrollIntoView({ block: 'nearest' });
        rows[place]?.animate([{ offset: 0, backgroundColor: 'var(--warn)' }], GLOW);
      }
    }
    lastChange.current = change;

    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    for (const [row, top] of rows.map((row) => [row, row.offsetTop] as const)) {
      const distance = (tops.current.get(row) ?? top) - top;
      tops.current.set(row, top);
      if (distance !== 0 && !isCalm) row.animate({ translate: [`0 ${distance}px`, '0 0'] }, SLIDE);
    }
  });
}
