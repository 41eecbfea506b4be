import { expect, test } from 'vitest';
import { weekendOf } from '../../../src/core/association/weekend';
import { addDays } from '../../../src/core/days';
import { lateResult, playedOn } from '../../../src/core/league/entry/late-result';
import { recordSave } from '../../../src/core/league/history/history';
import { putMatches } from '../../../src/core/league/matches';
import { summaryOf } from '../../../src/core/league/summary';
import { makeLink, parseLink } from '../../one-league';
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

const FIXTURES = ['1: A - B', '1: C - D', '2: C - A', '2: B - D', '3: A - D', '3: B - C'];
const [REST, SECOND, LATE] = [['1: C 1-1 D'], ['2: C 0-2 A', '2: B 1-1 D'], ['1: A 0-1 B']];

test.each([
  ['a postponed match', [[...REST, '1: A adiado B'], SECOND, LATE], 1],
  ['a match left blank', [REST, SECOND, LATE], 1],
  ['a late match, then the next round', [REST, SECOND, LATE, ['3: A 1-1 D']], 3],
  ['a correction', [[...REST, '1: A 1-1 B'], SECOND, LATE], 2],
  ['a whole round entered out of turn', [SECOND, [...REST, ...LATE]], 2],
])('with no dates, the card has the last result after %s', (_, saves, round) => {
  for (const fixtures of [[], FIXTURES]) {
    const league = saves.reduce(
      (held, save) => recordSave(held, putMatches(held, leagueOf('ABCD', save).matches), 'device'),
      leagueOf('ABCD', fixtures),
    );
    for (const seen of [league, parseLink(makeLink(league)).value])
      expect(summaryOf(seen, 0, '2026-12-20').last.match.round).toBe(round);
  }
});
