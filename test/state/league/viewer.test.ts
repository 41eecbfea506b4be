import { expect, test } from 'vitest';
import en from '../../../src/i18n/kept/en';
import { keepLeague, markLeague } from '../../../src/state/league/keeping';
import { leaguesOf } from '../../../src/state/league/leagues';
import { openLeague } from '../../../src/state/league/open-league';
import { publishedOf } from '../../../src/state/league/published';
import { openLink } from '../../../src/state/league/read-link';
import { acceptOffer, viewingOf } from '../../../src/state/league/viewer';
import { leagueOf } from '../../core/league/build';
import { makeLeagueFile } from '../../one-league';
import { createDevice } from '../device';

const older = leagueOf('AB', ['A 1-0 B'], { changedAt: 1_000 });
const newer = leagueOf('AB', ['A 1-0 B', 'B 2-0 A'], { changedAt: 2_000 });

const linkOf = (league) => openLink('L', { association: null, leagues: [league] })[0];
const offerFor = (app, league) => viewingOf(app, linkOf(league)).offers[0];

test('a copy is found before the original, and a deleted one not at all', async () => {
  const app = createDevice().openTab();
  const own = await keepLeague(app, newer);
  const copy = await keepLeague(app, older, 'copy');
  expect(offerFor(app, newer).key).toBe(copy);
  await markLeague(app, copy, { deleted: true });
  expect(offerFor(app, newer).key).toBe(own);
  expect(offerFor(app, { ...newer, id: 'another' })).toEqual({ code: 'keep' });
});

test.each([
  ['a newer version updates a copy', 'copy', older, newer, 'newer-copy', newer],
  ['an older version does not', 'copy', newer, older, 'older-copy', newer],
  ['nor does another league', 'copy', older, { ...newer, id: 'another' }, 'link', older],
  ['an original is never updated', 'own', older, newer, 'differs-own', older],
])('%s', async (_, role, held, arriving, status, expected) => {
  const app = createDevice().openTab();
  const key = await keepLeague(app, held, role);
  const link = linkOf(arriving);
  expect(viewingOf(app, link).status).toBe(status);
  await acceptOffer(app, link, viewingOf(app, link).offers[0]);
  expect(leaguesOf(app).document(key).data.value).toMatchObject({ role, league: expected });
});

test('a link with no history is said to differ from my league, not to have more', async () => {
  const app = createDevice().openTab();
  await keepLeague(app, newer);
  expect(en.status[viewingOf(app, linkOf(older)).status]).toBe('Not the same as your version');
});

test('a copy that another tab has just made an original is left alone', async () => {
  const device = createDevice();
  const app = device.openTab();
  const key = await keepLeague(app, older, 'copy');
  const other = device.openTab();
  await leaguesOf(other).loaded;
  const offer = offerFor(app, newer);
  const marking = markLeague(other, key, { role: 'own' });
  expect(await acceptOffer(app, linkOf(newer), offer)).toBeNull();
  await marking;
  expect(leaguesOf(app).document(key).data.value.league).toEqual(older);
});

test('an old link leads to the site, and an old copy is updated from it', async () => {
  const device = createDevice();
  device.site.set('publicada.liga', makeLeagueFile(newer));
  const app = device.openTab();
  await publishedOf(app).refresh();
  expect(offerFor(app, older)).toEqual({ code: 'open-site', key: `published:${newer.id}` });
  const copy = openLeague(app, await keepLeague(app, older, 'copy'));
  expect(viewingOf(app, copy)).toMatchObject({
    status: 'behind-site',
    offers: [{ code: 'update', resultsLost: 0 }],
  });
});
