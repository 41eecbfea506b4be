import { expect, test } from 'vitest';
import { parsePoints } from '../../../src/formats/arcade/typed-points';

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
