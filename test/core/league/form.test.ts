import { expect, test } from 'vitest';
import { lastFiveOfAll } from '../../../src/core/league/last-five';
import { movement } from '../../../src/core/league/movement';
import { positionsByRound } from '../../../src/core/league/positions';
import { computeTable } from '../../../src/core/league/table';
import { leagueOf } from './build';

const movesAfter = (league, round) => Object.fromEntries(movement(league, computeTable(league), round));

test('movement is the places gained since the round before', () => {
  const league = leagueOf('ABCD', ['1: A 1-0 B', '1: C 3-0 D', '2: A 1-0 D', '2: B 1-0 C']);
  expect(movesAfter(league, 2)).toEqual({ 0: 1, 1: 1, 2: -2, 3: 0 });
  expect(positionsByRound(league).of.get(2)).toEqual([1, 3]);
});

test('a league whose results begin in mid-season has no earlier tables to move from', () => {
  const league = leagueOf('ABCD', ['12: A - C', '13: A 2-1 B', '13: C 3-0 D']);
  expect(movesAfter(league, 13)).toEqual({});
  expect(positionsByRound(league).rounds).toEqual([13]);
});

test('form is the last five results, the latest last', () => {
  const league = leagueOf('AB', ['A 9-0 B', 'B 1-0 A', 'A 1-1 B', 'A 2-0 B', 'B 0-1 A', 'A 0-1 B']);
  expect(lastFiveOfAll(league.matches).get(0)).toEqual(['lost', 'drawn', 'won', 'won', 'lost']);
});
