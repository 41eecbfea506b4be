import { expect, test } from 'vitest';
import { createLeague } from '../../../../src/core/league/league';
import { certainty } from '../../../../src/core/league/outlook/certainty';
import { computeOutlook } from '../../../../src/core/league/outlook/outlook';
import { generatedSeason } from '../../../generated-season';

const plain = createLeague('id', 'Liga', [...'ABCDEFGH']);
const zoned = { ...plain, zones: { promoted: 2, relegated: 2 } };
const range = (best, worst) => ({ club: 0, best, worst, sharedWith: 0 });

test.each([
  [1, 1, 'champions'],
  [1, 2, 'promoted'],
  [1, 3, 'safe'],
  [6, 6, 'safe'],
  [1, 7, null],
  [6, 8, null],
  [7, 8, 'relegated'],
])('positions %i to %i of 8, with two up and two down: %s', (best, worst, expected) => {
  expect(certainty(range(best, worst), zoned)).toBe(expected);
});

test('without zones only the title is certain', () => {
  expect([range(1, 1), range(2, 2), range(8, 8)].map((each) => certainty(each, plain))).toEqual([
    'champions',
    null,
    null,
  ]);
});

test('a withdrawn club is never called safe', () => {
  const clubs = zoned.clubs.with(0, { ...zoned.clubs[0], withdrawal: { matches: 'void', fromRound: 1 } });
  expect([range(6, 6), range(8, 8)].map((each) => certainty(each, { ...zoned, clubs }))).toEqual([
    null,
    'relegated',
  ]);
});

test('a shared position decides nothing until it is settled by hand', () => {
  const season = generatedSeason(2, 1);
  const level = {
    ...season,
    zones: { promoted: 0, relegated: 1 },
    matches: season.matches.map((match) => ({ ...match, score: [0, 0] })),
  };
  const verdicts = (league) => computeOutlook(league).map((each) => certainty(each, league));
  expect(verdicts(level)).toEqual([null, null]);
  expect(verdicts({ ...level, handOrder: [1, 0] })).toEqual(['champions', 'relegated']);
});
