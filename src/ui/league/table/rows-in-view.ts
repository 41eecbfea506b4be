import { useLayoutEffect } from 'preact/hooks';
import { pxPerRem } from '../../kit/rem';
import { isWide } from '../../kit/screen';

/** The least that a row takes. */
const ROW_REM = 1.75;

/**
 * While it stands before a phone's table, the rows that lie under the actions or below are blank room. After a save
 * that is most of them, and the others are painted sooner.
 */
export function RowsInView(): null {
  useLayoutEffect(() => {
    const box = document.querySelector<HTMLElement>('main .standings');
    const [body, actions] = [box?.querySelector('tbody'), document.querySelector('main > .actions')];
    if (!box || !body || !actions || isWide.peek()) return;
    // The last row has the widest position and mostly the most goals against, so it holds the columns in place.
    const rows = [...body.rows].slice(0, -1);
    const showFirst = (count: number): void => {
      for (const row of rows) row.hidden = row.sectionRowIndex >= count;
      box.style.paddingBottom = `${rows.filter((row) => row.hidden).length * ROW_REM}rem`;
    };
    // Before anything is measured, which would style them all.
    showFirst(0);
    const rowPx = ROW_REM * pxPerRem();
    // The page is about to go to its top.
    const top = body.getBoundingClientRect().top + scrollY;
    const foot = Math.min(actions.getBoundingClientRect().top, innerHeight);
    showFirst((foot - top) / rowPx);
    return () => showFirst(rows.length);
  }, []);
  return null;
}
