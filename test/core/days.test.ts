import { expect, test } from 'vitest';
import { isDay } from '../../src/core/days';

test('of all months and days from 00 to 39, a year has its 365 or 366', () => {
  const numbers = Array.from({ length: 40 }, (_, number) => String(number).padStart(2, '0'));
  const daysOf = (year) =>
    numbers.flatMap((month) => numbers.map((day) => `${year}-${month}-${day}`)).filter(isDay);
  expect([2026, 2028].map((year) => daysOf(year).length)).toEqual([365, 366]);
  expect(daysOf(2026).filter((day) => new Date(day).toISOString().slice(0, 10) !== day)).toEqual([]);
});
