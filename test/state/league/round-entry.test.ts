import { expect, test, vi } from 'vitest';
import { putMatches } from '../../../src/core/league/matches';
import { createMatchEntry } from '../../../src/state/league/match-entry';
import { createRoundEntry, roundsOnScreen } from '../../../src/state/league/round-entry';
import { leagueOf, lines } from '../../core/league/build';
import { secretaryOf } from './secretary';

const fixtures = () => leagueOf('ABCD', ['1: A - B', '1: C - D', '2: B - C']);
const typed = (own) => own.draft.matches.value.map(({ goals }) => goals.join('-'));

test('a typed round is stored as one change, and leaves the draft', async () => {
  const { own, open } = await secretaryOf(fixtures());
  const entry = createRoundEntry(own, 1);
  expect(await entry.save()).toBe('nothing-to-save');
  entry.type(0, 1, ['2', '1']);
  entry.type(2, 3, ['0', '0']);
  expect(await entry.save()).toBe('saved');
  expect(open.table.rows.map(({ points }) => points)).toEqual([3, 1, 1, 0]);
  await vi.waitFor(() => expect(typed(own)).toEqual([]));
  await own.undo();
  expect(own.league.matches).toEqual(fixtures().matches);
});

test('a saved score typed again with a leading zero leaves the draft too', async () => {
  const { own } = await secretaryOf(leagueOf('AB', ['1: A 2-0 B']));
  const entry = createRoundEntry(own, 1);
  entry.type(0, 1, ['02', '0']);
  expect(await entry.save()).toBe('saved');
  await vi.waitFor(() => expect(typed(own)).toEqual([]));
});

test('half a score stops the whole round, until it is typed again', async () => {
  const { own } = await secretaryOf(fixtures());
  const entry = createRoundEntry(own, 1);
  entry.type(0, 1, ['2', '1']);
  entry.type(2, 3, ['0', '']);
  expect(await entry.save()).toEqual({ key: '1:2:3', side: 1, code: 'half-score' });
  expect(own.league.matches).toEqual(fixtures().matches);
  entry.type(2, 3, ['0', '1']);
  expect(entry.rows.value.map(entry.problemOf)).toEqual([undefined, undefined]);
});

test('discarded typing can be brought back, and its round is the one shown', async () => {
  const { own, open } = await secretaryOf(fixtures());
  const entry = createRoundEntry(own, 2);
  entry.type(1, 2, ['4', '']);
  expect([roundsOnScreen(open, 1).round, roundsOnScreen(open, 1, 1).unsaved]).toEqual([2, 2]);
  const bringBack = entry.discard();
  await vi.waitFor(() => expect(typed(own)).toEqual([]));
  bringBack();
  expect(typed(own)).toEqual(['4-']);
});

test('a result that arrives otherwise ends what was typed for its match, and a new date does not', async () => {
  const { own } = await secretaryOf(fixtures());
  const entry = createRoundEntry(own, 1);
  entry.type(0, 1, ['9', '']);
  entry.type(2, 3, ['1', '1']);
  const [played, dated] = leagueOf('ABCD', ['1: A 2-0 B', '1: C - D']).matches;
  await own.change((league) => putMatches(league, [played, { ...dated, date: '2026-12-20' }]));
  await vi.waitFor(() => expect(typed(own)).toEqual(['1-1']));
});

test('a forfeit follows its club when the sides are swapped', async () => {
  const { own } = await secretaryOf(fixtures());
  const entry = createMatchEntry(own, createRoundEntry(own, 1).rows.value[0], false);
  entry.choose('for-home');
  entry.swap();
  expect(await entry.save()).toBe(true);
  expect(own.league.matches[0]).toMatchObject({ home: 1, away: 0, status: 'awarded', score: [0, 3] });
  expect(lines(own.league)[0]).toBe('A 1 1 0 0 3-0 3');
});
