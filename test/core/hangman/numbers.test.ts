import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../src/core/days';
import { wordProblem } from '../../../src/core/hangman/game';
import { dailyNumber, firstNumber, listOf, numberFor, wordOf } from '../../../src/core/hangman/numbers';
import { foldText, tidyName } from '../../../src/core/names';
import { FRUITS, FRUTAS } from '../../fruits';

test('the lists hold distinct, playable fruits', () => {
  expect(FRUTAS.length).toBeGreaterThanOrEqual(150);
  for (const list of [FRUTAS, FRUITS]) {
    expect(new Set(list.map(foldText)).size).toBe(list.length);
    expect(list.filter((fruit) => wordProblem(fruit) || fruit !== tidyName(fruit))).toEqual([]);
  }
});

test('the published lines stay in their places, because shared links count on them', () => {
  const digest = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 12);
  expect([digest(FRUTAS.slice(0, 160)), digest(FRUITS.slice(0, 105))]).toMatchInlineSnapshot(`
    [
      "18b9a7e53610",
      "71118b7b665f",
    ]
  `);
});

test('published numbers keep their words', () => {
  const numbers = [1, 2, 42, 4821, 100_004_821, dailyNumber('2026-12-14', FRUTAS)];
  expect(
    [...numbers.map((number) => `${number} ${wordOf(number, FRUTAS)}`), wordOf(1_000_000_001, FRUITS)].join(),
  ).toMatchInlineSnapshot(
    `"1 melão,2 pinhão,42 cereja,4821 pitanga,100004821 açofeifa,206969 pistácio,blueberry"`,
  );
});

test('adding fruits changes no number', () => {
  const longer = [...FRUTAS, 'nova', 'outra'];
  fc.assert(
    fc.property(fc.nat(100_999_999), (number) => {
      expect(FRUTAS).toContain(wordOf(number, FRUTAS));
      expect(wordOf(number, longer)).toBe(wordOf(number, FRUTAS));
    }),
  );
  const number = numberFor('outra', longer, firstNumber('frutas', longer.length));
  expect([wordOf(number, longer), wordOf(number, FRUTAS)]).toEqual(['outra', undefined]);
});

test('a number names its list', () => {
  expect([1, firstNumber('fruits', 60), 2e9, 3e9, -1].map(listOf)).toEqual([
    'frutas',
    'fruits',
    'frutas',
    undefined,
    undefined,
  ]);
});

test.each(['2025-11-20', '2026-12-14', '2090-02-01'])(
  'the 60 days from %s have the 60 easy fruits',
  (first) => {
    const words = Array.from({ length: 60 }, (_, days) =>
      wordOf(dailyNumber(addDays(first, days), FRUTAS), FRUTAS),
    );
    expect(words.toSorted()).toEqual(FRUTAS.slice(0, 60).toSorted());
  },
);

test('no two days of thirty years share a number', () => {
  const numbers = Array.from({ length: 11_000 }, (_, days) =>
    dailyNumber(addDays('2026-01-01', days), FRUTAS),
  );
  expect(new Set(numbers).size).toBe(numbers.length);
});
