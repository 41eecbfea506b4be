// Without Intl, whose first date takes a tenth of a second on a slow phone. A test holds these to what it writes.
import { type Day, localDay } from '../core/days';
import { language } from './catalogue';

const ENGLISH = {
  months: 'January February March April May June July August September October November December',
  weekdays: 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday',
  of: ' ',
  at: 'at',
};

const PORTUGUESE = {
  months: 'janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro',
  weekdays: 'domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado',
  of: ' de ',
  at: 'às',
};

const words = (): typeof ENGLISH => (language() === 'en' ? ENGLISH : PORTUGUESE);

/** Sunday; 13 December; Sunday 13 December; 13 December 2026; December 2026; Sun 13/12. */
type DayStyle = 'name' | 'date' | 'weekday' | 'full' | 'month' | 'short';

export function formatDay(day: Day, style: DayStyle): string {
  const { months, weekdays, of } = words();
  const [year, month = '', date = ''] = day.split('-');
  const name = weekdays.split(' ')[new Date(day).getUTCDay()] ?? '';
  const parts = [Number(date), months.split(' ')[Number(month) - 1], year];
  const inMonth = parts.slice(0, 2).join(of);
  const shortName = {
    en: name.slice(0, 3),
    'pt-PT': `${name.split('-')[0]},`,
    'pt-BR': `${name.slice(0, 3)}.,`,
  }[language()];
  return {
    name,
    date: inMonth,
    weekday: `${name}${language() === 'en' ? '' : ','} ${inMonth}`,
    full: parts.join(of),
    month: parts.slice(1).join(of),
    short: `${shortName} ${date}/${month}`,
  }[style];
}

/** "13 December 2026 at 15:00", by the device's clock. */
export function formatMoment(epochMs: number): string {
  const moment = new Date(epochMs);
  const time = [moment.getHours(), moment.getMinutes()].map((part) => String(part).padStart(2, '0'));
  return `${formatDay(localDay(moment), 'full')} ${words().at} ${time.join(':')}`;
}
