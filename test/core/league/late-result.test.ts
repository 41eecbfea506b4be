import { expect, test } from 'vitest';
import { weekendOf } from '../../../src/core/association/weekend';
import { addDays } from '../../../src/core/days';
import { lateResult, playedOn } from '../../../src/core/league/entry/late-result';
import { summaryOf } from '../../../src/core/league/summary';
import { leagueOf } from './build';

/** A is our club, and the rounds are on the Sundays from 6 December. */
function season(...lines) {
  const league = leagueOf('ABCD', lines, { ourClub: 0 });
  const dated = (match) => ({ ...match, date: addDays('2026-11-29', 7 * match.round) });
  return { ...league, matches: league.matches.map(dated) };
}
const played = season('1: A 0-1 B', '2: C 0-2 A');

test.each([
  ['a postponed match', ['1: A adiado B', '2: C 0-2 A'], 1],
  ['a match left blank', ['1: A - B', '2: C 0-2 A'], 1],
  ['a correction', ['1: A 1-1 B', '2: C 0-2 A'], undefined],
  ['two rounds entered together', ['1: A - B', '2: C - A'], undefined],
  ['the latest round', ['1: A 0-1 B', '2: C - A'], undefined],
])('tells a late result, after %s', (_, before, round) => {
  expect(lateResult(season(...before), played)?.round).toBe(round);
});

test('given its day, it is the last result, and the news of its weekend', () => {
  const today = '2026-12-20';
  const dated = playedOn(played, played.matches[0], today);
  expect(summaryOf(dated, 0, today).last.form).toBe('lost');
  expect(weekendOf([dated], today).matches.get(dated)).toMatchObject([{ round: 1 }]);
  expect(lateResult(season('1: A adiado B', '2: C 0-2 A'), dated)).toBeNull();
});
