import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SLIDE = { duration: 350, easing: 'ease-in-out' };
const GLOW = { duration: 1_800, easing: 'ease-in' };

function pointOut(table: HTMLElement, rows: readonly HTMLElement[]): void {
  for (const earlier of table.getAnimations({ subtree: true })) earlier.finish();
  for (const row of rows) row.animate([{ offset: 0, backgroundColor: 'var(--warn)' }], GLOW);
  const before = scrollY;
  // The higher club comes last, in case they do not fit on the screen together.
  for (const part of [table, ...rows.toReversed()]) part.scrollIntoView({ block: 'nearest' });
  // The control in use matters more than the rows.
  const control = document.activeElement?.closest('input, button');
  if (control && control.getBoundingClientRect().bottom > innerHeight) scrollTo(0, before);
}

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
    if (box.current && change !== lastChange.current)
      pointOut(
        box.current,
        places.flatMap((place) => rows[place] ?? []),
      );
    lastChange.current = change;

    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    for (const [row, top] of rows.map((row) => [row, row.offsetTop] as const)) {
      const distance = (tops.current.get(row) ?? top) - top;
      tops.current.set(row, top);
      if (distance !== 0 && !isCalm) row.animate({ translate: [`0 ${distance}px`, '0 0'] }, SLIDE);
    }
  });
}
