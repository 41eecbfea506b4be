import { memoized } from '../core/memoized';
import { language } from './catalogue';

// Making a formatter takes far longer than using it, and long lists use one for every row.
const formatterFor = memoized((locale) => new Intl.NumberFormat(locale));

const THOUSANDS_MARK = { 'pt-PT': '\u00a0', 'pt-BR': '.', en: ',' };

/** Whole numbers do without Intl, whose first use would hold back the score board's first paint. */
export function formatNumber(number: number): string {
  if (Number.isInteger(number)) return String(number).replace(/\B(?=(\d{3})+$)/g, THOUSANDS_MARK[language()]);
  return formatterFor(language()).format(number);
}
