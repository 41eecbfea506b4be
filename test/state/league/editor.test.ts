import { expect, test, vi } from 'vitest';
import { addClub } from '../../../src/core/league/clubs';
import { createDraft } from '../../../src/state/league/entry/draft';
import { eraseLeague, keepLeague, markLeague } from '../../../src/state/league/keeping';
import { leaguesOf } from '../../../src/state/league/leagues';
import { openLeague } from '../../../src/state/league/open-league';
import { leagueOf, order } from '../../core/league/build';
import { createDevice } from '../device';

async function openEditor(device, key) {
  const tab = device.openTab();
  const leagues = leaguesOf(tab);
  await leagues.loaded;
  const kept = key ?? (await keepLeague(tab, leagueOf('AB')));
  const document = leagues.document(kept);
  return {
    tab,
    key: kept,
    editor: openLeague(tab, kept).own,
    league: () => document.data.value.league,
  };
}

const adding = (name) => (league) => addClub(league, name);

test('every change can be undone, in order', async () => {
  const { editor, league } = await openEditor(createDevice());
  for (const name of 'CDE') await editor.change(adding(name));
  await editor.undo();
  await editor.change(adding('F'));
  const orders = [];
  while (editor.canUndo.value) {
    await editor.undo();
    orders.push(order(league()));
  }
  expect(orders).toEqual(['ABCD', 'ABC', 'AB']);
});

test('undo in one tab never erases the other’s work', async () => {
  const device = createDevice();
  const one = await openEditor(device);
  const two = await openEditor(device, one.key);
  await one.editor.change(adding('C'));
  await two.editor.change(adding('D'));
  await one.editor.change(adding('E'));
  expect([await one.editor.undo(), await one.editor.undo()]).toEqual(['undone', 'changed-elsewhere']);
  expect(order(one.league())).toBe('ABCD');
});

test('the time of the last change rises even when the clock goes back', async () => {
  const device = createDevice();
  const { editor, league } = await openEditor(device);
  const before = league().changedAt;
  device.time = new Date(2001, 0, 1);
  await editor.change(adding('C'));
  expect(league().changedAt).toBe(before + 1);
});

test('a league that would not open again is not stored', async () => {
  const { editor, league } = await openEditor(createDevice());
  await expect(
    editor.change((held) => ({ ...held, matches: leagueOf('ABC', ['A 1-0 C']).matches })),
  ).rejects.toThrow('invalid');
  expect(league().matches).toEqual([]);
});

test('nor is an edit that brings a broken stamp, after saves that needed none checked', async () => {
  const { editor, league } = await openEditor(createDevice());
  for (const name of 'CD') await editor.change(adding(name));
  const { history } = league();
  const broken = { ...history, stamps: { ...history.stamps, 'club:0': 'nobody' } };
  await expect(editor.change((held) => ({ ...held, history: broken }))).rejects.toThrow('invalid');
  expect(league().history).toEqual(history);
});

test('another tab sees a league come, go to the bin and come back', async () => {
  const device = createDevice();
  const watcher = leaguesOf(device.openTab());
  const { tab, key } = await openEditor(device);
  const counts = (expected) =>
    vi.waitFor(() => expect([watcher.kept.value.length, watcher.deleted.value.length]).toEqual(expected));
  await counts([1, 0]);
  await markLeague(tab, key, { deleted: true });
  await counts([0, 1]);
  await markLeague(tab, key, { deleted: false });
  await counts([1, 0]);
});

test('a typed score shows at once, outlives a refused write, and is there after a reload', async () => {
  const device = createDevice();
  const draft = createDraft(device.openTab(), 'league:1');
  const typed = [0, 2].map((home) => ({ round: 1, home, away: home + 1, goals: ['2', ''] }));
  vi.spyOn(device.storage, 'update').mockRejectedValueOnce(new Error('disconnected'));
  const first = draft.type(typed[0]);
  expect(draft.matches.value).toEqual([typed[0]]);
  await first;
  await draft.type(typed[1]);
  const reloaded = createDraft(device.openTab(), 'league:1');
  await vi.waitFor(() => expect(reloaded.matches.value).toEqual(typed));
});

test('a keystroke that a reload catches on its way to storage is not lost', async () => {
  const device = createDevice();
  const tab = device.openTab();
  const typed = { round: 1, home: 0, away: 1, goals: ['2', '1'] };
  vi.spyOn(device.storage, 'update').mockReturnValueOnce(new Promise(() => {}));
  createDraft(tab, 'league:1').type(typed);
  expect(createDraft(device.openTab(tab.scratch), 'league:1').matches.value).toEqual([typed]);
  await vi.waitFor(async () => expect((await device.storage.get('draft:league:1')).data).toEqual([typed]));
});

test('erasing a league takes its draft, and nothing of another league', async () => {
  const { tab, key, editor } = await openEditor(createDevice());
  const other = await keepLeague(tab, leagueOf('CD'));
  await editor.draft.type({ round: 1, home: 0, away: 1, goals: ['2', ''] });
  await eraseLeague(tab, key);
  expect(await tab.storage.keys()).toEqual([other]);
});
