import { expect, test } from 'vitest';
import { applyTries, createWhatIf } from '../../../src/state/league/what-if';
import { leagueOf, order } from '../../core/league/build';

const league = leagueOf('ABC', ['A 1-0 B', 'B - C', 'C adiado A']);

function trying(...tries) {
  const whatIf = createWhatIf();
  for (const [index, ...goals] of tries) whatIf.set({ ...league.matches[index], goals });
  return applyTries(league, whatIf.tries.value);
}

test('tried results move the table, postponed matches included, and the last try of a match counts', () => {
  const tried = trying([1, '5', '0'], [1, '0', '1'], [2, '2', '0']);
  expect([order(tried.league), tried.count]).toEqual(['CAB', 2]);
  expect(order(league)).toBe('ACB');
});

test.each([
  ['half a score', [1, '2', '']],
  ['a blank', [2, '', '']],
  ['an impossible score', [1, 'x', '1']],
  ['a try for a match that has since been played', [0, '0', '9']],
])('%s changes nothing', (_, attempt) => {
  expect(trying(attempt)).toEqual({ league, count: 0 });
});
