import { expect, test, vi } from 'vitest';
import { addClub } from '../../src/core/league/clubs';
import { putMatches } from '../../src/core/league/matches';
import { arcadeKind } from '../../src/formats/stored/arcade';
import { makeBackup, parseBackup } from '../../src/formats/stored/backup';
import { parseEnvelope } from '../../src/formats/stored/document';
import { writeTableFile } from '../../src/formats/table-file/write';
import { createBackup } from '../../src/state/backup';
import { createDraft } from '../../src/state/league/entry/draft';
import { leaguesOf } from '../../src/state/league/leagues';
import { openLeague } from '../../src/state/league/open-league';
import { publishedOf } from '../../src/state/league/published';
import { inspectBackup } from '../../src/state/restore';
import { leagueOf, order } from '../core/league/build';
import { fixture } from '../fixture';
import { createDevice } from './device';
import { secretaryOf } from './league/secretary';

const VERSION_1 = fixture('v1/backup.json').toString();
const stored = JSON.parse(fixture('v1/league-documents.json'));

async function restored(text = VERSION_1) {
  const tab = createDevice().openTab();
  const leagues = leaguesOf(tab);
  const inspect = () => inspectBackup(tab, parseBackup(text).value);
  await (await inspect()).restore();
  return { tab, leagues, inspect };
}

async function expectVersion1Leagues(tab, leagues) {
  const [kept] = leagues.kept.value;
  expect(kept.league).toMatchObject(stored['league:one'].data.league);
  const draft = createDraft(tab, kept.key);
  await vi.waitFor(() => expect(draft.matches.value).toEqual(stored['draft:league:one'].data));
  const written = writeTableFile(leagues.deleted.value[0].league).value.bytes;
  expect(Buffer.from(written)).toEqual(fixture('pascal/delphi-table-round-count-ghost.dat'));
}

test('leagues stored by version 1 open whole', async () => {
  const device = createDevice();
  for (const [key, document] of Object.entries(stored)) await device.storage.update(key, () => document);
  const tab = device.openTab();
  const [leagues, published] = [leaguesOf(tab), publishedOf(tab)];
  await Promise.all([leagues.loaded, published.loaded]);
  await expectVersion1Leagues(tab, leagues);
  expect(published.teams.value.leagues[0]).toMatchObject(stored['published:/'].data);
});

test('a version 1 backup restores everything, and so does a backup of the result', async () => {
  const first = await restored();
  const { tab, leagues } = await restored(makeBackup(await createBackup(first.tab)));
  await expectVersion1Leagues(tab, leagues);
  const arcade = (stored) => parseEnvelope(stored, arcadeKind).value.data;
  expect(arcade(await tab.storage.get('arcade'))).toEqual(arcade(JSON.parse(fixture('v1/arcade.json'))));
  expect(tab.settings.current.value).toMatchObject({ language: 'pt-PT', theme: 'dark' });
});

test('restoring twice finds nothing new', async () => {
  const { inspect } = await restored();
  expect((await inspect()).parts.map(({ presence }) => presence)).toEqual(Array(5).fill('same'));
});

test('an old backup of a league that is here changes nothing by default', async () => {
  const { tab, leagues, inspect } = await restored();
  const { own } = openLeague(tab, leagues.kept.value[0].key);
  await own.change((league) => addClub(league, 'Novo'));
  expect(await (await inspect()).restore()).toBe('nothing');
  expect([leagues.kept.value.length, own.league.clubs.at(-1).name]).toEqual([1, 'Novo']);
});

test('a league that is here is merged, with its half-typed round, and no device id travels', async () => {
  const [a, b] = [
    await secretaryOf(leagueOf('ABCD', ['1: A - B', '1: C - D'], { changedAt: 1 })),
    await secretaryOf(leagueOf('ABCD', ['1: A - B', '1: C - D'], { changedAt: 1 })),
  ];
  await a.own.change((league) => addClub(league, 'E'));
  await b.own.change((league) => putMatches(league, leagueOf('ABCD', ['1: A 2-1 B']).matches));
  await b.own.draft.type({ round: 1, home: 2, away: 3, goals: ['4', ''] });
  const text = makeBackup(await createBackup(b.app));
  expect(text).not.toContain('"device"');
  expect(await (await inspectBackup(a.app, parseBackup(text).value)).restore()).toBe('restored');
  expect([order(a.own.league), a.own.draft.matches.value[0].goals]).toEqual(['ACDEB', ['4', '']]);
});

test('a restore that cannot store one part stores none', async () => {
  const device = createDevice();
  const tab = device.openTab();
  const restoring = await inspectBackup(tab, parseBackup(VERSION_1).value);
  await device.storage.update('word-lists', () => 'damaged meanwhile');
  expect(await restoring.restore()).toBe('failed');
  expect([await device.storage.keys(), tab.settings.current.value.language]).toEqual([['word-lists'], null]);
});

test('a damaged part is reported, and the rest is offered', async () => {
  const { inspect } = await restored(VERSION_1.replace('"clubs":[', '"clubs":[7,'));
  const { parts, unreadable } = await inspect();
  expect([parts.length, unreadable]).toEqual([4, ['corrupt']]);
});

test.each([
  ['not-a-backup', '{"matches": []}'],
  ['damaged', VERSION_1.slice(0, 500)],
  ['newer', VERSION_1.replace('"version":1', '"version":3')],
])('a file is refused as %s', (problem, text) => {
  expect(parseBackup(text).problem).toBe(problem);
});
