import { expect, test, vi } from 'vitest';
import { createMatchEntry } from '../../../src/state/league/entry/match-entry';
import { createRoundEntry } from '../../../src/state/league/entry/round-typing';
import { leagueOf, lines } from '../../core/league/build';
import { secretaryOf } from './secretary';

const matchesOf = (...matches) => leagueOf('ABCD', matches).matches;

async function sheetOver(...matches) {
  const { own } = await secretaryOf(leagueOf('ABCD', matches));
  const round = createRoundEntry(own, own.league.matches[0].round);
  return { own, round, entry: createMatchEntry(own, round.rows.value[0], false) };
}

test.each(['postponed', 'both-forfeit', 'for-home', 'for-away'])(
  'trying "%s" and going back keeps a 12–0',
  async (tried) => {
    const { own, entry } = await sheetOver('1: A 12-0 B');
    entry.choose(tried);
    expect(entry.replaced.value).toEqual(tried === 'for-home' ? null : [12, 0]);
    entry.choose('normal');
    expect([entry.replaced.value, await entry.save()]).toEqual([null, true]);
    expect(own.league.matches).toEqual(matchesOf('1: A 12-0 B'));
  },
);

test.each(['postponed', 'both-forfeit'])('"%s" erases a score only when told to', async (chosen) => {
  const { own, entry } = await sheetOver('1: A 12-0 B');
  entry.choose(chosen);
  expect([await entry.save(), entry.problem.value.code]).toEqual([false, 'has-score']);
  expect(own.league.matches).toEqual(matchesOf('1: A 12-0 B'));
  entry.allowErasing(true);
  expect(await entry.save()).toBe(true);
  expect(own.league.matches).toMatchObject([{ status: chosen, score: null }]);
});

test('a score that is only typed is guarded too', async () => {
  const { own, round } = await sheetOver('1: A - B');
  round.type(0, 1, ['2', '1']);
  const entry = createMatchEntry(own, round.rows.value[0], false);
  entry.choose('postponed');
  expect([await entry.save(), round.rows.value[0].goals]).toEqual([false, ['2', '1']]);
});

test('a year typed with two digits is refused', async () => {
  const { entry } = await sheetOver('1: A - B');
  entry.date.value = '0027-01-10';
  expect([await entry.save(), entry.isBadDate()]).toEqual([false, true]);
});

test('goals typed for a postponed match are saved from its sheet', async () => {
  const { own, round } = await sheetOver('1: A adiado B');
  round.type(0, 1, ['2', '1']);
  await createMatchEntry(own, round.rows.value[0], false).save();
  expect(own.league.matches).toEqual(matchesOf('1: A 2-1 B'));
});

test.each([[['0', '3']], [['0', '0']], [['', '']]])('a forfeit won at home cannot be %j', async (goals) => {
  const { entry } = await sheetOver('1: A - B');
  entry.choose('for-home');
  entry.type(goals);
  expect([await entry.save(), entry.problem.value.code]).toEqual([false, 'forfeit-not-won']);
});

test('nor can the round’s boxes turn a forfeit into a draw or a defeat', async () => {
  const { own, round } = await sheetOver('1: A 3-0! B');
  for (const goals of [
    ['0', '0'],
    ['0', '3'],
  ]) {
    round.type(0, 1, goals);
    expect(await round.save()).toMatchObject({ code: 'forfeit-not-won' });
  }
  round.type(0, 1, ['5', '0']);
  await round.save();
  expect(own.league.matches).toEqual(matchesOf('1: A 5-0! B'));
});

test('a forfeit follows its club when the sides are swapped', async () => {
  const { own, entry } = await sheetOver('1: A - B', '1: C - D');
  entry.choose('for-home');
  entry.swap();
  expect(await entry.save()).toBe(true);
  expect(own.league.matches).toEqual(matchesOf('1: B 0-3! A', '1: C - D'));
  expect(lines(own.league)[0]).toBe('A 1 1 0 0 3-0 3');
});

test('a club taken from another match changes places with the one that it replaces, in one step', async () => {
  const { own, entry } = await sheetOver('1: A 2-1 B', '1: C - D');
  entry.pick('away', 2);
  expect(await entry.save()).toBe(true);
  expect(own.league.matches).toEqual(matchesOf('1: A 2-1 C', '1: B - D'));
  await own.undo();
  expect(own.league.matches).toEqual(matchesOf('1: A 2-1 B', '1: C - D'));
});

test('a club with a result in the round cannot be taken', async () => {
  const { entry } = await sheetOver('1: A - B', '1: C 1-0 D');
  entry.pick('away', 2);
  expect([await entry.save(), entry.problem.value.code]).toEqual([false, 'club-has-result']);
});

test.each([
  [null, 3, 2],
  ['once', 4, 2],
  ['more-legs', 4, 3],
])('a third meeting answered with %s leaves %i matches and %i legs', async (answer, matches, legs) => {
  const { own, round } = await sheetOver('3: C - D', '1: A 1-0 B', '2: B 1-0 A');
  const ask = vi.fn(async () => answer);
  round.type(0, 1, ['1', '1']);
  await round.save({ extra: ask });
  expect(ask.mock.calls).toMatchObject([[{ rounds: [1, 2] }]]);
  expect([own.league.matches.length, own.league.rules.legs]).toEqual([matches, legs]);
});

test('a changed pairing is asked about too, and a meeting once agreed to never again', async () => {
  const { own, round, entry } = await sheetOver('3: A - C', '1: A 1-0 B', '2: B 1-0 A');
  const ask = vi.fn(async () => 'once');
  entry.pick('away', 1);
  await entry.save({ extra: ask });
  round.type(0, 1, ['1', '1']);
  expect([await round.save({ extra: ask }), ask.mock.calls.length, own.league.rules.legs]).toEqual([
    'saved',
    1,
    2,
  ]);
});
