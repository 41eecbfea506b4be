import { language } from './catalogue';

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
