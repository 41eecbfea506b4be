import { expect, test } from 'vitest';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { createLeague } from '../../../src/core/league/league';
import { writeLog } from '../../../src/formats/log/write';
import { readText } from '../../../src/formats/results/read';
import { keepLeague } from '../../../src/state/league/keeping';
import { openLeague } from '../../../src/state/league/open-league';
import { makeLeagueFile, makeLink, parseLeagueFile, parseLink } from '../../one-league';
import { createDevice } from '../device';

const undated = createLeague('abc', 'Liga', ['Foz', 'Ponte', 'Monte', 'Vale']);
const withKickOffs = (league) => generateFixtures(league, { legs: 2, start: '2026-09-06', time: '15:00' });

async function keep(league, role) {
  const device = Object.assign(createDevice(), { timeZone: 'Atlantic/Azores' });
  const app = device.openTab();
  return { device, open: openLeague(app, await keepLeague(app, league, role)) };
}

test("the first kick-off fixes the device's zone, which stays on a trip and travels in the link, file and log", async () => {
  const { device, open } = await keep(undated);
  expect(open.league.timeZone).toBeUndefined();
  await open.own.change(withKickOffs);
  device.timeZone = 'Europe/Paris';
  await open.own.change((league) => ({ ...league, name: 'Seniores' }));
  const { league } = open;
  const copies = [
    parseLink(makeLink(league)).value,
    parseLeagueFile(makeLeagueFile(league)).value,
    (await readText(writeLog(league, 'en'), { today: '2026-10-01', knownClubs: [] })).value.league,
  ];
  expect(copies.map(({ timeZone }) => timeZone)).toEqual(Array(3).fill('Atlantic/Azores'));
});

test('a league that starts with kick-offs has the zone at once', async () => {
  expect((await keep(withKickOffs(undated))).open.league.timeZone).toBe('Atlantic/Azores');
});

test("a member's copy does not take the member's zone", async () => {
  const { open } = await keep({ ...withKickOffs(undated), changedAt: 1 }, 'copy');
  expect(open.league.timeZone).toBeUndefined();
});

test("getting ready to save an older file's league stores nothing, and the save fixes the zone", async () => {
  const { device, open } = await keep({ ...withKickOffs(undated), changedAt: 1 });
  const before = await device.storage.get(open.key);
  open.own.prepare();
  expect(open.league.timeZone).toBeUndefined();
  expect(await device.storage.get(open.key)).toEqual(before);
  await open.own.change((league) => ({ ...league, name: 'Seniores' }));
  expect(open.league.timeZone).toBe('Atlantic/Azores');
});
