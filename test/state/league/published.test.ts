import { expect, test } from 'vitest';
import { teamsKind } from '../../../src/formats/stored/teams';
import { keepLeague } from '../../../src/state/league/keeping';
import { leaguesOf } from '../../../src/state/league/leagues';
import { awaitsSite, leaguesLoaded } from '../../../src/state/league/loading';
import { PUBLISHED_FILE, publishedOf } from '../../../src/state/league/published';
import { leagueOf } from '../../core/league/build';
import { makeLeagueFile } from '../../one-league';
import { createDevice } from '../device';

const first = leagueOf('AB', ['A 1-0 B'], { changedAt: 1_000 });
const second = leagueOf('AB', ['A 1-0 B', 'B 2-0 A'], { changedAt: 2_000 });

async function visit(device, answer) {
  device.site.set(PUBLISHED_FILE, answer);
  const published = publishedOf(device.openTab());
  await published.refresh();
  return { league: published.teams.value?.leagues[0] ?? null, check: published.check.value };
}

test('a member gets the newest when online and the last seen when offline', async () => {
  const device = createDevice();
  expect(await visit(device, makeLeagueFile(first))).toEqual({ league: first, check: 'current' });
  expect(await visit(device, makeLeagueFile(second))).toEqual({ league: second, check: 'current' });
  expect(await visit(device, 'unreachable')).toEqual({ league: second, check: 'offline' });
});

test('the file of the last visit leaves the teams on screen as they are', async () => {
  const device = createDevice();
  await visit(device, makeLeagueFile(first));
  const published = publishedOf(device.openTab());
  await published.loaded;
  const held = published.teams.value;
  await published.refresh();
  expect(published.teams.value).toBe(held);
  expect(published.check.value).toBe('current');
});

test('a file that another build read is read again, for the fields that it did not know', async () => {
  const device = createDevice();
  const file = makeLeagueFile({ ...first, ourClub: 1 });
  await visit(device, file);
  const { documents } = device.openTab();
  const key = (await documents.keys()).find((one) => one.startsWith('published:'));
  await documents.open(key, teamsKind).change(({ header }) => ({
    association: null,
    leagues: [first],
    header: header.replace(/file:.*/, 'old.js'),
  }));
  expect((await visit(device, file)).league.ourClub).toBe(1);
});

test('the site has the last word, even when it goes back to an earlier file', async () => {
  const device = createDevice();
  await visit(device, makeLeagueFile(second));
  expect((await visit(device, makeLeagueFile(first))).league).toEqual(first);
});

test.each([
  ['a Wi-Fi portal', new TextEncoder().encode('<!doctype html><p>Log in')],
  ['half a file', makeLeagueFile(second).slice(0, 40)],
  ['an empty file', new Uint8Array()],
])('%s leaves the last seen in place', async (_, bytes) => {
  const device = createDevice();
  await visit(device, makeLeagueFile(first));
  expect(await visit(device, bytes)).toEqual({ league: first, check: 'unreadable' });
});

test('a site without a file stores nothing, and a withdrawn file is forgotten', async () => {
  const device = createDevice();
  expect((await visit(device, 'missing')).league).toBeNull();
  expect(await device.storage.keys()).toEqual([]);
  await visit(device, makeLeagueFile(first));
  await visit(device, 'missing');
  expect((await visit(device, 'unreachable')).league).toBeNull();
});

test('a slow answer does not undo a later one', async () => {
  const device = createDevice();
  const published = publishedOf(device.openTab());
  let answer = null;
  device.site.set(
    PUBLISHED_FILE,
    new Promise((resolve) => {
      answer = resolve;
    }),
  );
  const slow = published.refresh();
  device.site.set(PUBLISHED_FILE, makeLeagueFile(second));
  await published.refresh();
  answer(makeLeagueFile(first));
  await slow;
  expect(published.teams.value.leagues).toEqual([second]);
});

test('an unchanged file does not redraw the screen', async () => {
  const device = createDevice();
  device.site.set(PUBLISHED_FILE, makeLeagueFile(first));
  const published = publishedOf(device.openTab());
  await published.refresh();
  const shown = published.teams.value;
  await published.refresh();
  expect(published.teams.value).toBe(shown);
});

test("the published league never replaces the secretary's own", async () => {
  const device = createDevice();
  await keepLeague(device.openTab(), first);
  await visit(device, makeLeagueFile(second));
  const leagues = leaguesOf(device.openTab());
  await leagues.loaded;
  expect(leagues.kept.value.map(({ league }) => league)).toEqual([first]);
});

test.each([
  ['failed', 'server-error'],
  ['forbidden', 'server-error'],
  ['unreachable', 'offline'],
])('a fetch that is %s is called %s', async (answer, check) => {
  const device = createDevice();
  await visit(device, makeLeagueFile(first));
  expect(await visit(device, answer)).toEqual({ league: first, check });
});

test.each([
  ['no answer yet', new Promise(() => {}), true],
  ['a server’s error', 'failed', true],
  ['no connection', 'unreachable', true],
  ['half a file', makeLeagueFile(first).slice(0, 40), true],
  ['no file', 'missing', false],
  ['a host that refuses what it lacks', 'forbidden', false],
  ['a host that sends its home page for what it lacks', new TextEncoder().encode('\n<!doctype html>'), false],
])('after %s, whether a first visitor is kept from the welcome', async (_, answer, waits) => {
  const device = createDevice();
  device.site.set(PUBLISHED_FILE, answer);
  const app = device.openTab();
  const asking = publishedOf(app).refresh();
  await (answer instanceof Promise ? leaguesLoaded(app) : asking);
  expect(awaitsSite(app)).toBe(waits);
});

test('a site known to publish nothing is not waited for, so the welcome works offline', async () => {
  const device = createDevice();
  await visit(device, 'missing');
  expect(awaitsSite(device.openTab())).toBe(false);
  device.address = 'https://clube.example/outro/';
  expect(awaitsSite(device.openTab())).toBe(true);
});

test('a member whose storage is full still gets the newest', async () => {
  const device = createDevice();
  device.storage.update = () => Promise.reject(new DOMException('Full', 'QuotaExceededError'));
  expect((await visit(device, makeLeagueFile(first))).league).toEqual(first);
});
