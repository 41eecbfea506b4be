import { afterAll, expect, test } from 'vitest';
import { addDays } from '../../src/core/days';
import { showLanguage } from '../../src/i18n/catalogue';
import { formatDay, formatMoment } from '../../src/i18n/dates';

const STYLES = {
  name: { weekday: 'long' },
  date: { day: 'numeric', month: 'long' },
  weekday: { weekday: 'long', day: 'numeric', month: 'long' },
  full: { day: 'numeric', month: 'long', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  short: { weekday: 'short', day: 'numeric', month: 'numeric' },
};

// Every tenth day of a leap year has each month and each weekday.
const DAYS = Array.from({ length: 37 }, (_, index) => addDays('2028-01-01', 10 * index));

// Versions of Intl differ in the comma after an English weekday.
const withoutEnglishComma = (locale, text) => (locale === 'en-GB' ? text.replace(',', '') : text);

afterAll(() => showLanguage('en'));

test.each(['en-GB', 'pt-PT', 'pt-BR'])('dates in %s are written as Intl writes them', async (locale) => {
  await showLanguage(locale.replace('-GB', ''));
  for (const [style, options] of Object.entries(STYLES)) {
    const intl = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
    expect(DAYS.map((day) => formatDay(day, style))).toEqual(
      DAYS.map((day) => withoutEnglishComma(locale, intl.format(Date.parse(day)))),
    );
  }
  const moments = DAYS.map((day, index) => Date.parse(day) + index * 2_345_000);
  const intl = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeStyle: 'short' });
  expect(moments.map(formatMoment)).toEqual(moments.map((moment) => intl.format(moment)));
});
