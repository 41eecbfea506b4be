import { expect, test } from 'vitest';
import { addRuling } from '../../../src/core/league/adjustments';
import { removeClub, renameClub } from '../../../src/core/league/clubs';
import { changesBetween } from '../../../src/core/league/history/fact-changes';
import { putMatches } from '../../../src/core/league/matches';
import { summarise } from '../../../src/core/league/reconcile/summary';
import { orderByHand } from '../../../src/core/league/ties/hand-order';
import { withdrawClub } from '../../../src/core/league/withdrawal';
import { imported, leagueOf, lines, listed, resultsImport, tableImport } from '../../core/league/build';
import { opening, SENT_AS, secretaryOf } from './secretary';

const ROUND_1 = ['1: A 1-0 B', '1: C 1-0 D'];
const ROUND_2 = ['2: A 2-0 C', '2: B 3-1 D'];
const enterRound2 = (league) => putMatches(league, leagueOf('ABCD', ROUND_2).matches);

test.each([
  ['results', enterRound2],
  ['a ruling', (league) => addRuling(league, 0, -3, '')],
  ['a new name', (league) => renameClub(league, 0, 'Z')],
  ['a removed club', (league) => removeClub(league, 0)],
  ['a withdrawal', (league) => withdrawClub(league, 3, { matches: 'void', fromRound: 1 }).value],
  ['the first order by hand', (league) => orderByHand(league, [2, 0])],
  ['our club', (league) => ({ ...league, ourClub: 1 })],
])('undoing %s leaves nothing of it', async (_, edit) => {
  const { own } = await secretaryOf(leagueOf('ABCD', ROUND_1));
  const before = own.league;
  await own.change(edit);
  expect(changesBetween(before, own.league)).not.toEqual([]);
  expect([await own.undo(), changesBetween(before, own.league)]).toEqual(['undone', []]);
});

test('once a table is undone, the results that it held count when they are pasted', async () => {
  const earlier = ['1: A 2-0 C', '1: B 3-1 D', '2: A 1-0 B', '2: C 1-0 D'];
  const season = leagueOf('ABCD', [...earlier, '3: A 2-0 D', '3: B 1-0 C']);
  const who = await secretaryOf(imported(tableImport(season, { afterRound: 2 })).league);
  await opening(who, tableImport(season)).submit();
  await who.own.undo();
  await opening(who, resultsImport(listed('A 2-0 D', 'B 1-0 C'))).submit();
  expect(lines(who.own.league)).toEqual(lines(season));
});

test.each([
  ['typed', (who) => who.own.change(enterRound2)],
  ['pasted', (who) => opening(who, resultsImport(listed(...ROUND_2))).submit()],
])('results that were %s and undone come back from a message only with one tick', async (_, enter) => {
  for (const message of [ROUND_2, ['A 2-0 C', 'B 3-1 D']]) {
    const who = await secretaryOf(leagueOf('ABCD', ROUND_1));
    await enter(who);
    await who.own.undo();
    const session = opening(who, resultsImport(listed(...message)));
    const { reconciled, choose } = session.review;
    expect(reconciled.value.league).toBe(who.own.league);
    const summary = summarise(reconciled.value);
    expect(summary).toMatchObject([{ topic: 'removed', matches: { length: 2 } }]);
    choose(summary[0].differences, 'theirs');
    await session.submit();
    expect(lines(who.own.league)).toEqual(lines(leagueOf('ABCD', [...ROUND_1, ...ROUND_2])));
  }
});

test('another score for a match whose result was undone is ticked', async () => {
  const who = await secretaryOf(leagueOf('ABCD', ROUND_1));
  await who.own.change(enterRound2);
  await who.own.undo();
  await opening(who, resultsImport(listed('2: A 2-1 C'))).submit();
  expect(lines(who.own.league)).toEqual(lines(leagueOf('ABCD', [...ROUND_1, '2: A 2-1 C'])));
});

test.each(['log without its code', 'csv', 'table'])(
  'an undone result does not come back unasked from a %s, unless as the figures of a table that is not our own',
  async (way) => {
    for (const wasDownloaded of [true, false]) {
      const who = await secretaryOf(leagueOf('ABCD', ROUND_1));
      await who.own.change(enterRound2);
      const file = await SENT_AS[way](who.own.league);
      if (wasDownloaded) who.own.noteDownload();
      await who.own.undo();
      const isTaken = way === 'table' && !wasDownloaded;
      expect((await opening(who, file).submit()).change).toBe(isTaken ? 'changed' : 'none');
    }
  },
);

test.each(['log without its code', 'csv'])(
  'nor does it from a %s once earlier steps are undone too',
  async (way) => {
    const who = await secretaryOf(leagueOf('ABCD'));
    for (const result of [...ROUND_1, ...ROUND_2])
      await who.own.change((league) => putMatches(league, leagueOf('ABCD', [result]).matches));
    const file = await SENT_AS[way](who.own.league);
    who.own.noteDownload();
    for (const _ of [1, 2, 3]) await who.own.undo();
    await opening(who, file).submit();
    expect(lines(who.own.league)).toEqual(lines(leagueOf('ABCD', ROUND_1.slice(0, 1))));
  },
);
