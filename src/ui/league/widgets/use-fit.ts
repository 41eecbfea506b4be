import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pxPerRem } from '../../kit/rem';

/** Sets of columns, fullest first, each with the least width in rem at which it leaves the names room. */
const FITS = [
  ['wide', 30],
  ['phone', 19.5],
  ['narrow', 14],
  ['least', 0],
] as const;

function fitColumns(box: HTMLElement): void {
  const rems = box.clientWidth / pxPerRem();
  for (const [fit] of FITS.filter(([, least]) => rems >= least)) {
    box.dataset.fit = fit;
    if (box.scrollWidth <= box.clientWidth) return;
  }
}

/** Gives a table's box the `data-fit` of the most columns that fit beside whole words, at any width and size of text. */
export function useFit(): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  const fit = (): void => {
    if (box.current) fitColumns(box.current);
  };
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    // Fitting changes the box's height, which an observer may not do while it reports.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return box;
}
