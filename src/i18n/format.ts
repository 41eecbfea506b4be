import { language } from './catalogue';

// Making a formatter takes far longer than using it, and long lists use one for every row.
const formatters = new Map<string, unknown>();

function formatter<Formatter>(name: string, make: (locale: string) => Formatter): Formatter {
  const locale = language() === 'en' ? 'en-GB' : language();
  const key = `${locale} ${name}`;
  if (!formatters.has(key)) formatters.set(key, make(locale));
  return formatters.get(key) as Formatter;
}

const THOUSANDS_MARK = { 'pt-PT': '\u00a0', 'pt-BR': '.', en: ',' };

/** Whole numbers do without Intl, whose first use would hold back the score board's first paint. */
export function formatNumber(number: number): string {
  if (Number.isInteger(number)) return String(number).replace(/\B(?=(\d{3})+$)/g, THOUSANDS_MARK[language()]);
  return formatter('number', (locale) => new Intl.NumberFormat(locale)).format(number);
}

export function formatList(items: readonly string[]): string {
  return formatter('list', (locale) => new Intl.ListFormat(locale)).format(items);
}
