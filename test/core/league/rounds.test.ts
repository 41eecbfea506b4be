import { describe, expect, test } from 'vitest';
import {
  entryProgress,
  entryRows,
  saveRound,
  unsavedRounds,
} from '../../../src/core/league/entry/round-entry';
import { outstandingMatches, roundToEnter } from '../../../src/core/league/next-round';
import { reachedRound } from '../../../src/core/league/rounds';
import { leagueOf, lines } from './build';

describe('the round that needs results', () => {
  test.each([
    ['is the first before any result', [], 0, 1],
    ['is a round half entered', ['1: A 1-0 B', '1: C - D', '2: A - C'], 1, 1],
    ['passes over a postponed match', ['1: A 1-0 B', '1: C adiado D', '2: A - C'], 1, 2],
    [
      'passes over a blank in an earlier round',
      ['1: A 1-0 B', '1: C - D', '2: A 1-1 C', '2: B 0-0 D', '3: A - D'],
      2,
      3,
    ],
    ['passes over a round postponed whole', ['1: A adiado B', '1: C adiado D', '2: A - C'], 0, 2],
    ['ignores a match brought forward', ['1: A 1-0 B', '2: A - C', '3: A 2-0 D', '3: B - C'], 1, 2],
    ['ignores a forfeit entered ahead', ['1: A 1-0 B', '1: C 0-0 D', '2: A 3-0! C', '2: B - D'], 1, 2],
    ['ignores one without fixtures too', ['1: A 1-0 B', '1: C 0-0 D', '2: A 3-0! C'], 1, 2],
    ['ignores a later round of forfeits', ['1: A 1-0 B', '2: A - C', '3: A 3-0! D', '3: B 0-3! C'], 1, 2],
    ['passes a round of nothing but forfeits', ['1: A 3-0! B', '1: C 3-0! D', '2: A - C'], 1, 2],
    ['is the next one without fixtures', ['1: A 1-0 B', '1: C 0-0 D'], 1, 2],
  ])('%s', (_, matches, reached, toEnter) => {
    const league = leagueOf('ABCD', matches);
    expect([reachedRound(league), roundToEnter(league)]).toEqual([reached, toEnter]);
  });

  test('stays put while most clubs are still unpaired', () => {
    expect(roundToEnter(leagueOf('ABCDEFGH', ['1: A 1-0 B']))).toBe(1);
  });

  test('what was passed over is outstanding', () => {
    const league = leagueOf('ABCD', ['1: A - B', '1: C 1-0 D', '2: A 1-0 C', '2: B adiado D', '3: A - D']);
    expect(outstandingMatches(league)).toEqual([league.matches[0], league.matches[3]]);
  });
});

describe('saving a typed round', () => {
  const league = leagueOf('ABCDEF', ['1: A - B', '1: C 2-2 D']);
  const typed = (home, away, ...goals) => ({ round: 1, home, away, goals });

  test('stores two-digit scores and new pairings, and leaves a blank match unplayed', () => {
    const { value } = saveRound(league, [typed(0, 1, '15', '0'), typed(4, 5, '', '')], 1);
    expect(value.matches).toEqual(leagueOf('ABCDEF', ['1: A 15-0 B', '1: C 2-2 D', '1: E - F']).matches);
  });

  test('corrects a result, or takes it away when both boxes are cleared', () => {
    expect(lines(saveRound(league, [typed(2, 3, '0', '1')], 1).value)[0]).toBe('D 1 1 0 0 1-0 3');
    expect(saveRound(league, [typed(2, 3, '', '')], 1).value.matches[1].score).toBeNull();
  });

  test.each([
    [typed(0, 1, '2', ''), 1, 'half-score'],
    [typed(0, 1, '100', '0'), 0, 'impossible-score'],
    [typed(0, 1, '1', '-1'), 1, 'impossible-score'],
    [typed(0, 1, '1.5', '0'), 0, 'impossible-score'],
    [typed(0, 4, '1', '0'), 0, 'twice-in-round'],
    [typed(4, 4, '1', '0'), 0, 'twice-in-round'],
  ])('refuses %o', (match, side, code) => {
    expect(saveRound(league, [match], 1).problem).toEqual([
      { key: `1:${match.home}:${match.away}`, side, code },
    ]);
  });

  test('typing what is already saved, or about a removed club, is nothing to save', () => {
    const draft = [typed(2, 3, '2', '2'), typed(4, 9, '1', '0')];
    expect(entryRows(league, draft, 1)).toHaveLength(2);
    expect(unsavedRounds(league, draft)).toEqual([]);
    expect(unsavedRounds(league, [typed(0, 1, '1', '')])).toEqual([1]);
  });
});

test.each([
  [null, { done: 1, all: 2 }],
  ['awarded', { done: 2, all: 2 }],
  ['void', { done: 1, all: 1 }],
])('a round waits for no result of a club that withdrew: %s', (matches, progress) => {
  const played = leagueOf('ABCD', ['1: A 1-0 B', '1: C - D']);
  const withdrawal = matches && { matches, fromRound: 1 };
  const league = { ...played, clubs: played.clubs.with(3, { ...played.clubs[3], withdrawal }) };
  expect(entryProgress(league, entryRows(league, [], 1))).toEqual(progress);
});
