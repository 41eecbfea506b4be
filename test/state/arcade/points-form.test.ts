import { expect, test } from 'vitest';
import { createPointsForm, parsePoints } from '../../../src/state/arcade/points-form';
import { openArcade } from './open-arcade';

test.each(['1000', '1.000', '1 000', '1,000', '1\u00a0000', '1\u202f000', ' +1000 ', '01000'])(
  '%j is a thousand',
  (typed) => {
    expect(parsePoints(typed).value).toBe(1000);
  },
);

test('points can be negative or in the millions', () => {
  expect(['-50', '−1.000.000', '-0'].map((typed) => parsePoints(typed).value)).toEqual([-50, -1_000_000, 0]);
});

test.each(['1,5', '1.00', '0.500', '1.000,000', '1e3', '0x10', '12 34', 'mil', '--1'])(
  '%j is refused',
  (typed) => {
    expect(parsePoints(typed).problem).toBe('not-whole');
  },
);

test('nothing and too much are told apart', () => {
  expect([' ', '9'.repeat(13)].map((typed) => parsePoints(typed).problem)).toEqual([
    'no-points',
    'score-too-large',
  ]);
});

async function typed(name, points) {
  const { saved, score } = await openArcade();
  const form = createPointsForm(saved, '2020-01-07', name);
  form.points.value = points;
  return { form, score };
}

test('a double tap saves once, and the next line keeps only the date', async () => {
  const { form, score } = await typed('Ana', '30');
  form.isLoss.value = true;
  await Promise.all([form.addPoints(), form.addPoints()]);
  form.nextLine();
  expect([score('Ana'), form.name.value, form.isLoss.value, form.day.value]).toEqual([
    -30,
    '',
    false,
    '2020-01-07',
  ]);
});

test.each([
  [' ', '5', 'name', 'no-name'],
  ['Ana', '0', 'points', 'no-points'],
  ['Ana', '1,5', 'points', 'not-whole'],
])('"%s" with %s is refused at the %s', async (name, points, place, problem) => {
  const { form } = await typed(name, points);
  expect([await form.addPoints(), form.problemAt(place)]).toEqual([undefined, problem]);
});

test.each([
  [true, 7],
  [false, 1_000_000],
])('a taken name, with consent %s, ends with %i', async (agrees, expected) => {
  const { form, score } = await typed('the best ever', '7');
  await form.addPlayer(async () => agrees);
  expect(score('The Best Ever')).toBe(expected);
});
