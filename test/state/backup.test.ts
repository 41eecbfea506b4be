import { expect, test, vi } from 'vitest';
import { addClub } from '../../src/core/league/clubs';
import { makeBackup, parseBackup } from '../../src/formats/stored/backup';
import { writeTableFile } from '../../src/formats/table-file/write';
import { createBackup, inspectBackup } from '../../src/state/backup';
import { createDraft } from '../../src/state/league/draft';
import { leaguesOf } from '../../src/state/league/leagues';
import { openLeague } from '../../src/state/league/open-league';
import { publishedOf } from '../../src/state/league/published';
import { fixture } from '../fixture';
import { createDevice } from './device';

const VERSION_1 = fixture('v1/backup.json').toString();
const stored = JSON.parse(fixture('v1/league-documents.json'));

async function restored(text = VERSION_1) {
  const tab = createDevice().openTab();
  const leagues = leaguesOf(tab);
  const inspect = () => inspectBackup(tab, parseBackup(text).value);
  for (const part of (await inspect()).parts) await part.restore();
  return { tab, leagues, inspect };
}

async function expectVersion1Leagues(tab, leagues) {
  const [kept] = leagues.kept.value;
  expect(kept.league).toEqual(stored['league:one'].data.league);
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
  expect(published.league.value).toEqual(stored['published:/'].data);
});

test('a version 1 backup restores everything, and so does a backup of the result', async () => {
  const first = await restored();
  const { tab, leagues } = await restored(makeBackup(await createBackup(first.tab)));
  await expectVersion1Leagues(tab, leagues);
  expect((await tab.storage.get('arcade')).data).toEqual(JSON.parse(fixture('v1/arcade.json')).data);
  expect(tab.settings.current.value).toMatchObject({ language: 'pt-PT', theme: 'dark' });
});

test('restoring twice finds nothing new', async () => {
  const { inspect } = await restored();
  expect((await inspect()).parts.map(({ standing }) => standing)).toEqual(Array(5).fill('same'));
});

test('a league changed since the backup is told apart, and goes to the bin if replaced', async () => {
  const { tab, leagues, inspect } = await restored();
  await openLeague(tab, leagues.kept.value[0].key).own.change((league) => addClub(league, 'Novo'));
  const older = (await inspect()).parts.find(({ standing }) => standing === 'older');
  await older.restore();
  expect(leagues.kept.value.map(({ league }) => league)).toEqual([stored['league:one'].data.league]);
  expect(leagues.deleted.value[0].league.clubs.at(-1).name).toBe('Novo');
});

test('a damaged part is reported, and the rest is offered', async () => {
  const { inspect } = await restored(VERSION_1.replace('"clubs":[', '"clubs":[7,'));
  const { parts, unreadable } = await inspect();
  expect([parts.length, unreadable]).toEqual([4, ['corrupt']]);
});

test.each([
  ['not-a-backup', '{"matches": []}'],
  ['damaged', VERSION_1.slice(0, 500)],
  ['newer', VERSION_1.replace('"version":1', '"version":2')],
])('a file is refused as %s', (problem, text) => {
  expect(parseBackup(text).problem).toBe(problem);
});
