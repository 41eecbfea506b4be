import { describe, expect, test, vi } from 'vitest';
import { makeTeamsFile } from '../../../src/formats/league/file';
import { chosenKey } from '../../../src/state/league/chosen';
import { keepLeague } from '../../../src/state/league/keeping';
import { leaguesOf } from '../../../src/state/league/leagues';
import { awaitsSite, leaguesLoaded } from '../../../src/state/league/loading';
import { openLeague } from '../../../src/state/league/open-league';
import { otherLeagues, ourTeams } from '../../../src/state/league/our-teams';
import { PUBLISHED_FILE, publishedOf } from '../../../src/state/league/published';
import { forgetLink, rememberLink } from '../../../src/state/league/remember-link';
import { viewingOf } from '../../../src/state/league/viewer';
import { fixture } from '../../fixture';
import { afterRound } from '../../generated-season';
import { ASSOCIATION, TEAMS, team } from '../../teams';
import { createDevice } from '../device';

const [seniors, juniors] = TEAMS;
const earlier = { ...afterRound(seniors, 8), changedAt: seniors.changedAt - 1 };
const lastSeason = { ...team('old', 'Seniores', '2026-03-01'), season: '2025/26' };
const teamsOf = (...leagues) => ({ association: ASSOCIATION, leagues });
const publish = (device, ...leagues) => device.site.set(PUBLISHED_FILE, makeTeamsFile(teamsOf(...leagues)));
const told = ({ access, league }) => `${access} ${league.name}`;
const onScreen = (app) => openLeague(app, chosenKey(app));

async function visit(device) {
  const app = device.openTab();
  await Promise.all([leaguesLoaded(app), publishedOf(app).refresh()]);
  return app;
}

describe('the published league is not hidden behind', () => {
  test.each([
    ['an old copy', earlier, 'copy'],
    ['a copy of last season', lastSeason, 'copy'],
    ['one’s own league of last season', lastSeason, 'own'],
    ['the sample', { ...juniors, sample: true }, 'own'],
    ['a copy kept from another folder', juniors, 'copy', 'outro/'],
    ['one’s own league of another folder', juniors, 'own', 'outro/'],
  ])('%s, which can still be picked', async (_, league, role, folder = '') => {
    const device = createDevice();
    device.address = `https://clube.example/${folder}`;
    const key = await keepLeague(device.openTab(), league, role);
    device.address = 'https://clube.example/';
    publish(device, seniors);
    const app = await visit(device);
    expect(onScreen(app)).toMatchObject({ access: 'published', league: seniors });
    expect(ourTeams(app).map(told)).toEqual(['published Seniores']);
    leaguesOf(app).select(key);
    expect(onScreen(app).league).toEqual(league);
  });

  test('a copy that version 1 kept, whose folder is unknown', async () => {
    const device = createDevice();
    const stored = JSON.parse(fixture('v1/league-documents.json'))['league:one'];
    await device.storage.update('league:one', () => ({ ...stored, data: { ...stored.data, role: 'copy' } }));
    device.openTab().settings.set({ league: 'league:one' });
    publish(device, seniors);
    expect(told(onScreen(await visit(device)))).toBe('published Seniores');
  });

  test('an old link', async () => {
    const device = createDevice();
    await rememberLink(device.openTab(), teamsOf(earlier), earlier);
    publish(device, seniors);
    expect(told(onScreen(await visit(device)))).toBe('published Seniores');
  });

  test('another folder’s copy while the site is slow to answer', async () => {
    const device = createDevice();
    await keepLeague(device.openTab(), juniors, 'copy');
    device.address = 'https://clube.example/outro/';
    const app = device.openTab();
    await leaguesLoaded(app);
    expect(awaitsSite(app)).toBe(true);
  });
});

test('a published file of version 1 opens', async () => {
  const device = createDevice();
  device.site.set(PUBLISHED_FILE, fixture('v1/league.liga'));
  expect(onScreen(await visit(device))).toMatchObject({ access: 'published', association: null });
});

test('a secretary gets their own league, and is told only if the site is ahead of it', async () => {
  const device = createDevice();
  await keepLeague(device.openTab(), earlier);
  publish(device, earlier);
  const app = await visit(device);
  expect(viewingOf(app, onScreen(app))).toBeNull();
  publish(device, seniors);
  await publishedOf(app).refresh();
  expect(told(onScreen(app))).toBe('own Seniores');
  expect(viewingOf(app, onScreen(app))).toMatchObject({
    status: 'behind-site',
    offers: [{ code: 'open-site' }],
  });
});

test('a member comes back to the team last looked at, or to the first once that one is gone', async () => {
  const device = createDevice();
  publish(device, ...TEAMS);
  const app = await visit(device);
  leaguesOf(app).select(ourTeams(app)[1].key);
  expect(onScreen(await visit(device))).toMatchObject({ league: juniors, association: ASSOCIATION });
  publish(device, seniors);
  await publishedOf(app).refresh();
  expect(told(onScreen(app))).toBe('published Seniores');
});

describe('the last link', () => {
  test('is there on the next visit, offline, with all its teams, until it is forgotten', async () => {
    const device = createDevice();
    await rememberLink(device.openTab(), teamsOf(lastSeason), lastSeason);
    await rememberLink(device.openTab(), teamsOf(juniors, seniors), juniors);
    device.site.set(PUBLISHED_FILE, 'unreachable');
    const app = await visit(device);
    expect(awaitsSite(app)).toBe(false);
    expect(onScreen(app)).toMatchObject({ league: juniors, association: ASSOCIATION, own: null });
    expect(ourTeams(app).map(told)).toEqual(['link Seniores', 'link Sub-19']);
    await forgetLink(app);
    expect(chosenKey(app)).toBeNull();
  });

  test('touches no league of the reader’s own, and does not take its place', async () => {
    const device = createDevice();
    const key = await keepLeague(device.openTab(), earlier);
    const before = await device.storage.get(key);
    await rememberLink(device.openTab(), teamsOf(seniors, juniors), seniors);
    const app = await visit(device);
    expect(chosenKey(app)).toBe(key);
    expect(await device.storage.get(key)).toEqual(before);
    expect(otherLeagues(app).map(told)).toEqual(['link Sub-19']);
  });

  test('is not read on the way to another link', async () => {
    const device = createDevice();
    await rememberLink(device.openTab(), teamsOf(seniors), seniors);
    const get = vi.spyOn(device.storage, 'get');
    const app = device.openTab();
    await leaguesLoaded(app, true);
    expect(get).not.toHaveBeenCalledWith('link:/');
    await leaguesLoaded(app);
    expect(get).toHaveBeenCalledWith('link:/');
  });

  test('comes before the sample, and belongs to its folder', async () => {
    const device = createDevice();
    await keepLeague(device.openTab(), { ...juniors, sample: true });
    await rememberLink(device.openTab(), teamsOf(seniors), seniors);
    expect(told(onScreen(await visit(device)))).toBe('link Seniores');
    device.address = 'https://clube.example/outro/';
    expect(told(onScreen(await visit(device)))).toBe('own Sub-19');
  });

  test('stands in for a team of which the site is behind', async () => {
    const device = createDevice();
    publish(device, earlier, juniors);
    await rememberLink(device.openTab(), teamsOf(seniors), seniors);
    const app = await visit(device);
    expect(told(onScreen(app))).toBe('link Seniores');
    expect(ourTeams(app).map(told)).toEqual(['link Seniores', 'published Sub-19']);
  });

  test('is one tap from the published league if the site lacks its team', async () => {
    const device = createDevice();
    publish(device, seniors);
    await rememberLink(device.openTab(), teamsOf(juniors), juniors);
    const app = await visit(device);
    const [{ key }] = viewingOf(app, onScreen(app)).offers;
    expect(told(openLeague(app, key))).toBe('link Sub-19');
  });
});

test('our teams leave out the sample and last season, even while one of those is on screen', async () => {
  const app = createDevice().openTab();
  for (const league of [juniors, seniors, lastSeason, { ...TEAMS[2], sample: true }])
    await keepLeague(app, league);
  expect(ourTeams(app).map(({ league }) => league)).toEqual([seniors, juniors]);
  expect(otherLeagues(app).map(told)).toEqual(['own Sub-13', 'own Seniores']);
});
