/** The size of the reader's text. Asking styles whatever is new in the page. */
export function pxPerRem(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
