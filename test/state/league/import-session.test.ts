import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { createImportSession, createLeagueFileSession } from '../../../src/state/league/import-session';
import { leaguesOf } from '../../../src/state/league/leagues';
import { leagueOf, lines, listed } from '../../core/league/build';
import { secretaryOf } from './secretary';

const pasting = (app, ...texts) =>
  createImportSession(
    app,
    signal({ kind: 'results', results: { title: null, matches: listed(...texts), resting: [] } }),
    {},
    'League',
  );

test('results go to the league that has their clubs, once', async () => {
  const { app, key, own } = await secretaryOf(leagueOf('ABCD'));
  expect(await pasting(app, 'A 2-1 B').submit()).toEqual({ key, change: 'changed' });
  expect(await pasting(app, 'A 2-1 B').submit()).toEqual({ key, change: 'none' });
  expect(lines(own.league)[0]).toBe('A 1 1 0 0 2-1 3');
});

test('nothing is imported until an unknown club is explained', async () => {
  const { app, own } = await secretaryOf(leagueOf('ABCD'));
  const session = pasting(app, 'A 2-1 B', 'C 0-0 Novo');
  expect(await session.submit()).toBeNull();
  session.answers.value = new Map([['Novo', { sameAs: 'D' }]]);
  await session.submit();
  expect([own.league.matches.length, own.league.clubs[3].aliases]).toEqual([2, ['Novo']]);
});

test('a league file that lacks a result held here is kept beside it', async () => {
  const { app, own } = await secretaryOf(leagueOf('ABCD', ['A 1-0 B'], { changedAt: 1 }));
  const session = createLeagueFileSession(app, leagueOf('ABCD', ['C 1-0 D'], { changedAt: 2 }), {});
  expect((await session.submit()).change).toBe('added');
  expect([leaguesOf(app).kept.value.length, own.league.changedAt]).toEqual([2, 1]);
});
