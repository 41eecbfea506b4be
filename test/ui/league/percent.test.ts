import { expect, test } from 'vitest';
import { percent } from '../../../src/ui/league/season/outlook/percent';

test('only a certainty reads 0% or 100%', () => {
  const chances = [0, 1e-6, 0.009, 0.01, 0.284, 0.99, 0.996, 1];
  expect(chances.map(percent)).toEqual(['0%', '<1%', '<1%', '1%', '28%', '99%', '>99%', '100%']);
});
