import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endsClearly, keyedScores, keysIn, wholeKey } from '../../../src/core/league/entry/score-keys';

const typed = (keys, from = 0, boxes = ['', '', '', '']) => keyedScores({ boxes, from, keys: [...keys] });

test.each([
  ['2130', '2,1,3,0'],
  ['21 30', '2,1,3,0'],
  ['12-0 0-10', '12,0,0,10'],
  ['2112-0', '2,1,12,0'],
  ['12 x 11, 3:1', '12,11,3,1'],
  ['2-13-0', '2,1,3,0'],
  ['2-1 30', '2,1,3,0'],
  ['12031', '1,2,0,3…'],
  ['-1', '-1,,,'],
  ['2a', '2,a,,'],
])('%s fills the boxes with %s', (keys, boxes) => {
  expect(typed(keys).boxes.join()).toBe(boxes);
});

test('a bare digit moves on, and one after a dash waits for a second', () => {
  expect(['2', '21', '2-', '2-1', '2-1 ', '2-0', '2-10'].map((keys) => typed(keys).at)).toEqual([
    1, 2, 1, 1, 2, 2, 2,
  ]);
});

test('an away score is corrected alone, and the other boxes keep theirs', () => {
  expect(typed('-10', 1, ['0', '1', '2', '2']).boxes).toEqual(['0', '10', '2', '2']);
});

test('text that arrives at once is a number, scores, or only text', () => {
  expect(typed([...keysIn('12'), wholeKey(0), ...keysIn('0-10\n')]).boxes.join()).toBe('12,0,0,10');
  expect(['', '100', '-1', '1.5'].map(keysIn)).toEqual([null, null, null, null]);
});

test('any scores written out, with small ones bare or not, mean exactly that', () => {
  const goals = fc.oneof(fc.nat(9), fc.nat(99));
  fc.assert(
    fc.property(fc.array(fc.tuple(goals, goals, fc.boolean())), (scores) => {
      const text = scores.map(([home, away, bare]) =>
        bare && home < 10 && away < 10 ? `${home}${away}` : `${home}-${away} `,
      );
      const wanted = scores.flatMap(([home, away]) => [`${home}`, `${away}`]);
      expect(
        typed(
          text.join(''),
          0,
          wanted.map(() => '7'),
        ).boxes,
      ).toEqual(wanted);
    }),
    { seed: 1 },
  );
});

test('a Tab may end a lone digit or a written score, but not digits that could be one number', () => {
  const ends = (text) => endsClearly([...text]);
  expect(['2', '2 1', '12-0', '0-1', '2-1 0-10'].filter((text) => !ends(text))).toEqual([]);
  expect(['', '12', '2 10', '2 ', '12-', '2130'].filter(ends)).toEqual([]);
});
