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

/** With its sign, as goal differences and adjustments are written. */
export function formatSigned(number: number): string {
  return number > 0 ? `+${number}` : String(number).replace('-', '−');
}

/** A figure of a table, where null is unknown. */
export function formatFigure(figure: number | null): string {
  return figure === null ? '?' : String(figure).replace('-', '−');
}

const ENGLISH_ENDINGS = ['th', 'st', 'nd', 'rd'];

/** A place in the table: 2nd, 2.º in Portugal, 2º in Brazil. */
export function ordinal(place: number): string {
  if (language() !== 'en') return `${place}${language() === 'pt-PT' ? '.º' : 'º'}`;
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ENGLISH_ENDINGS[place % 10]) || 'th'}`;
}
