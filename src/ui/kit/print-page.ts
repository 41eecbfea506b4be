import { render, type VNode } from 'preact';
import './print-page.css';

const TYPE_PT = { largest: 15, smallest: 6, step: 0.5, onSeveralPages: 9 } as const;
const AIR = { most: 2, step: 0.1 } as const;

function fits(page: HTMLElement, size: number, air: number): boolean {
  page.style.fontSize = `${size}pt`;
  page.style.setProperty('--air', String(air));
  return page.scrollHeight <= page.clientHeight;
}

/** Sets the largest type, and then the most air, that leave everything on one page. What is too long for any takes several. */
function fitToPage(page: HTMLElement, smallest: number): void {
  page.classList.remove('long');
  if (!fits(page, smallest, 0)) {
    page.style.fontSize = `${TYPE_PT.onSeveralPages}pt`;
    page.classList.add('long');
    return;
  }
  let size: number = TYPE_PT.largest;
  while (size > smallest && !fits(page, size, 0)) size -= TYPE_PT.step;
  let air: number = AIR.most;
  while (!fits(page, size, Math.max(air, 0)) && air > 0) air -= AIR.step;
}

/** Prints this in the app's place, on A4. It stays in the page, unseen, until `removePoster`. */
export function printPage(content: VNode, smallestPt: number = TYPE_PT.smallest): void {
  removePoster();
  const page = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'poster' }),
  );
  render(content, page);
  fitToPage(page, smallestPt);
  document.documentElement.classList.add('with-poster');
  print();
}

export function removePoster(): void {
  const page = document.querySelector('.poster');
  if (page) render(null, page);
  page?.remove();
  document.documentElement.classList.remove('with-poster');
}
