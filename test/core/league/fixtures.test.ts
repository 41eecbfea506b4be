import { expect, test } from 'vitest';
import { hasAllFixtures } from '../../../src/core/league/counted-matches';
import { generateFixtures, legsToKeep, mostLegs } from '../../../src/core/league/fixtures';
import { createLeague, involves, pairKey } from '../../../src/core/league/league';
import { byRound, freeClubs } from '../../../src/core/league/rounds';
import { leagueOf } from './build';

function drawn(clubs, legs, start = null) {
  const names = Array.from({ length: clubs }, (_, index) => `Club ${index}`);
  return generateFixtures(createLeague('test', 'Test', names), { legs, start, time: null });
}

const grounds = (league, club) =>
  league.matches
    .filter((match) => involves(match, club))
    .map((match) => (match.home === club ? 'H' : 'A'))
    .join('');
const sizes = Array.from({ length: 23 }, (_, index) => index + 2);

test.each(sizes)('with %i clubs every pair meets once a leg, and no club plays twice in a round', (clubs) => {
  for (const legs of [1, 2, 3, 4]) {
    const league = drawn(clubs, legs);
    const meetings = new Map();
    for (const match of league.matches) meetings.set(pairKey(match), (meetings.get(pairKey(match)) ?? 0) + 1);
    expect([...meetings.values()]).toEqual(Array((clubs * (clubs - 1)) / 2).fill(legs));
    for (const matches of byRound(league.matches).values()) {
      expect([matches.length, freeClubs(league, matches).length]).toEqual([Math.floor(clubs / 2), clubs % 2]);
    }
    expect(hasAllFixtures(league)).toBe(true);
  }
});

test.each(sizes)('with %i clubs home and away are balanced and alternate as far as possible', (clubs) => {
  const firstHalves = drawn(clubs, 1).clubs.map(({ id }) => grounds(drawn(clubs, 1), id));
  for (const half of firstHalves)
    expect(Math.abs(half.replaceAll('A', '').length * 2 - half.length)).toBeLessThanOrEqual(1);
  const repeats = firstHalves.join(' ').match(/H(?=H)|A(?=A)/g) ?? [];
  expect(repeats).toHaveLength(clubs % 2 === 0 ? clubs - 2 : 0);

  const season = drawn(clubs, 2);
  // Four clubs cannot avoid it.
  if (clubs !== 4) for (const { id } of season.clubs) expect(grounds(season, id)).not.toMatch(/HHH|AAA/);
  expect(new Set(season.matches.map(({ home, away }) => `${home} ${away}`)).size).toBe(season.matches.length);
});

test('rounds are a week apart, across the change of the clocks', () => {
  expect([...new Set(drawn(4, 1, '2026-10-18').matches.map((match) => match.date))]).toEqual([
    '2026-10-18',
    '2026-10-25',
    '2026-11-01',
  ]);
});

test('a first leg already begun is kept and mirrored; any other results are left alone', () => {
  const plan = { legs: 2, start: null, time: null };
  const firstLeg = leagueOf('ABC', ['A 1-0 B', 'B - C', 'C - A']);
  expect(generateFixtures(firstLeg, plan).matches).toEqual(
    leagueOf('ABC', ['A 1-0 B', 'B - C', 'C - A', 'B - A', 'C - B', 'A - C']).matches,
  );
  const begun = leagueOf('ABC', ['A 1-0 B']);
  expect(legsToKeep(begun)).toBeNull();
  expect(generateFixtures(begun, plan)).toBe(begun);
});

test('a league without fixtures is not a finished one, even when everyone has met', () => {
  expect(hasAllFixtures(leagueOf('ABC', ['A 1-0 B', 'B 1-0 C', 'C 1-0 A']))).toBe(false);
});

test.each(['', 'A'])('a league of the clubs "%s" draws nothing', (letters) => {
  const league = leagueOf(letters);
  expect(generateFixtures(league, { legs: mostLegs(league), start: null, time: null })).toBe(league);
  expect(mostLegs(league)).toBe(8);
});
