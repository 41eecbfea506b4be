import { describe, expect, test, vi } from 'vitest';
import { putMatches } from '../../../src/core/league/matches';
import { createRoundEntry, roundsOnScreen } from '../../../src/state/league/entry/round-typing';
import { leaguesOf } from '../../../src/state/league/leagues';
import { openLeague } from '../../../src/state/league/open-league';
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

describe('a save that was worked out under the finger', () => {
  const scores = ({ league }) => league.matches.map(({ score }) => score?.join('-') ?? '');
  async function pressed(league = fixtures(), round = 1) {
    const secretary = await secretaryOf(league);
    const entry = createRoundEntry(secretary.own, round);
    entry.type(0, 1, ['2', '1']);
    entry.workOut();
    return { ...secretary, entry };
  }

  test('stores nothing until the finger lifts, and then what was worked out', async () => {
    const { own, entry, device } = await pressed();
    expect([scores(own), own.canUndo.value]).toEqual([['', '', ''], false]);
    const pressedAt = device.time.getTime() + 60_000;
    device.time = new Date(pressedAt);
    entry.workOut();
    device.time = new Date(pressedAt + 70);
    expect(await entry.save()).toBe('saved');
    expect([scores(own), own.league.changedAt]).toEqual([['2-1', '', ''], pressedAt]);
    expect(await own.undo()).toBe('undone');
  });

  test('takes in what the other thumb types meanwhile', async () => {
    const { own, entry } = await pressed();
    entry.type(0, 1, ['3', '1']);
    await entry.save();
    expect(scores(own)).toEqual(['3-1', '', '']);
  });

  test('keeps what another tab saves meanwhile, even unannounced', async () => {
    const { own, entry, device, key } = await pressed();
    const tab = device.openTab();
    await leaguesOf(tab).loaded;
    const other = openLeague(tab, key).own;
    const storing = other.change((league) => putMatches(league, leagueOf('ABCD', ['1: C 4-4 D']).matches));
    await Promise.all([storing, entry.save()]);
    expect(scores(own)).toEqual(['2-1', '4-4', '']);
  });

  test('asks its question only once the finger lifts, and again if that was called off', async () => {
    const { own, entry } = await pressed(leagueOf('AB', ['1: A 1-0 B', '2: B 1-0 A']), 3);
    const extra = vi.fn().mockResolvedValueOnce(null).mockResolvedValueOnce('once');
    expect([await entry.save({ extra }), await entry.save({ extra })]).toEqual(['not-stored', 'saved']);
    expect([scores(own), extra.mock.calls.length]).toEqual([['1-0', '1-0', '2-1'], 2]);
  });
});

test('a double tap saves once, and its message can still undo it', async () => {
  const { own } = await secretaryOf(fixtures());
  const entry = createRoundEntry(own, 1);
  entry.type(0, 1, ['2', '1']);
  expect(await Promise.all([entry.save(), entry.save()])).toEqual(['saved', 'not-stored']);
  expect(await own.undoerOfLast()()).toBe('undone');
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

test('typing follows a new draw, and comes back when that is undone', async () => {
  const { own } = await secretaryOf(leagueOf('ABCD', ['1: A - B', '1: C - D']));
  createRoundEntry(own, 1).type(0, 1, ['2', '1']);
  createRoundEntry(own, 1).type(2, 3, ['4', '4']);
  createRoundEntry(own, 2).type(0, 2, ['5', '5']);
  const { matches } = leagueOf('ABCD', ['1: B - A', '2: A - D']);
  await own.change((league) => ({ ...league, matches }));
  await vi.waitFor(() => expect(typed(own)).toEqual(['1-2']));
  await own.undo();
  await vi.waitFor(() => expect(typed(own).sort()).toEqual(['2-1', '4-4', '5-5']));
});

test('undoing a draw leaves no typed match behind', async () => {
  const { own } = await secretaryOf(leagueOf('ABCD'));
  await own.change((league) => putMatches(league, fixtures().matches));
  createRoundEntry(own, 1).type(0, 1, ['2', '1']);
  await own.undo();
  await vi.waitFor(() => expect(typed(own)).toEqual([]));
});

test('a message’s Undo undoes its own change, or says why not', async () => {
  const { own } = await secretaryOf(leagueOf('ABCD'));
  const change = async (edit) => (await own.change(edit)) && own.undoerOfLast();
  const undoDraw = await change((league) => putMatches(league, fixtures().matches));
  const undoName = await change((league) => ({ ...league, name: 'Other' }));
  await change((league) => putMatches(league, leagueOf('ABCD', ['1: A 1-0 B']).matches));
  expect(await change((league) => league)).toBeNull();
  expect([await undoName(), await undoDraw()]).toEqual(['undone', 'changed-since']);
  expect([own.league.name, lines(own.league)[0]]).toEqual(['Test', 'A 1 1 0 0 1-0 3']);
});

test('an old order by hand that settles nothing does not settle the next tie', async () => {
  const { own, open } = await secretaryOf(leagueOf('AB', ['1: A 1-0 B'], { handOrder: [1, 0] }));
  await own.change((league) => putMatches(league, leagueOf('AB', ['2: B 1-0 A']).matches));
  expect(open.table.rows.map(({ position }) => position)).toEqual([1, 1]);
});
