import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/language';
import { renumberClubs } from '../../src/core/league/reconcile/align-clubs';
import { parseTeamsLink } from '../../src/formats/league/link/link';
import { readText } from '../../src/formats/results/read';
import { makeBackup, parseBackup } from '../../src/formats/stored/backup';
import { createBackup } from '../../src/state/backup';
import { keepLeague } from '../../src/state/league/keeping';
import { lastLinkOf } from '../../src/state/league/last-link';
import { leaguesOf } from '../../src/state/league/leagues';
import { publishedOf } from '../../src/state/league/published';
import { inspectBackup } from '../../src/state/restore';
import { fixture } from '../fixture';
import { parseLeagueFile, parseLink } from '../one-league';
import { createDevice } from './device';

const stored = JSON.parse(fixture('v2/league-documents.json'));
const { league } = stored['league:one'].data;
const withoutSpellings = { ...league, clubs: league.clubs.map((club) => ({ ...club, aliases: [] })) };

test('the stored documents open whole', async () => {
  const device = createDevice();
  for (const [key, document] of Object.entries(stored)) await device.storage.update(key, () => document);
  const app = device.openTab();
  await Promise.all([leaguesOf(app).loaded, publishedOf(app).loaded]);
  expect(leaguesOf(app).kept.value).toEqual([{ ...stored['league:one'].data, key: 'league:one' }]);
  expect(publishedOf(app).teams.value.leagues).toEqual([league]);
});

test('the backup is restored whole, under no device', async () => {
  const app = createDevice().openTab();
  await (await inspectBackup(app, parseBackup(fixture('v2/backup.json', 'utf8')).value)).restore();
  expect(leaguesOf(app).kept.value.map((kept) => [kept.league, kept.device])).toEqual([[league, undefined]]);
});

test('the league file and the link open whole', () => {
  expect(parseLeagueFile(fixture('v2/league.liga')).value).toEqual(league);
  expect(parseLink(fixture('v2/link.txt', 'utf8')).value).toEqual(withoutSpellings);
});

test.each(LANGUAGES)('the log in %s opens whole, with its stamps', async (language) => {
  const { value } = await readText(fixture(`v2/log-${language}.txt`, 'utf8'), {
    today: '2026-12-13',
    knownClubs: [],
  });
  const byList = renumberClubs(withoutSpellings, (club) => league.clubs.findIndex(({ id }) => id === club));
  expect([value.league, value.skipped]).toEqual([byList, []]);
});

test('scorers open whole from a league file, a link, a log and a backup', async () => {
  const scored = JSON.parse(fixture('v2/scorers.json'));
  const log = await readText(fixture('v2/log-scorers.txt', 'utf8'), { today: '2026-12-13', knownClubs: [] });
  expect(parseLeagueFile(fixture('v2/scorers.liga')).value).toEqual(scored);
  expect(parseLink(fixture('v2/link-scorers.txt', 'utf8')).value).toEqual(scored);
  expect([log.value.league, log.value.skipped]).toEqual([scored, []]);

  const [first, second] = [createDevice().openTab(), createDevice().openTab()];
  await keepLeague(first, scored);
  await (await inspectBackup(second, await createBackup(first))).restore();
  expect(leaguesOf(second).kept.value.map((kept) => kept.league.matches)).toEqual([scored.matches]);
});

test('a link whose names were withheld claims to have seen no scorers', () => {
  const { matches, history } = parseLink(fixture('v2/link-scorers-withheld.txt', 'utf8')).value;
  expect([matches.map(({ scorers }) => scorers), history.scorersSeen]).toEqual([
    [undefined, undefined, undefined],
    {},
  ]);
});

test('leagues that were stored as one text open whole', async () => {
  const { data } = JSON.parse(fixture('v2/league-documents.json', 'utf8'))['league:one'];
  const device = createDevice();
  for (const [key, document] of Object.entries(JSON.parse(fixture('v2/text-documents.json', 'utf8'))))
    await device.storage.update(key, () => document);
  const app = device.openTab();
  await Promise.all([leaguesOf(app).loaded, publishedOf(app).loaded]);
  expect(leaguesOf(app).kept.value).toEqual([{ ...data, key: 'league:one' }]);
  expect(publishedOf(app).teams.value).toEqual({ association: null, leagues: [data.league] });
});

describe('a whole association: a league begun from tables, a cup with fresh draws, and the arcade', () => {
  const text = (name) => fixture(`v2/association/${name}`, 'utf8');
  const backup = JSON.parse(text('backup.json'));
  const dataOf = (documents) => Object.values(documents).map(({ data }) => data);
  const [cup, seniors] = dataOf(backup.documents).flatMap((data) => data.league ?? []);
  const association = backup.documents.association.data;
  const { lastTable: _, ...history } = seniors.history;
  const asText = [{ ...seniors, history }, cup];

  test('its backup is restored whole', async () => {
    const app = createDevice().openTab();
    await (await inspectBackup(app, parseBackup(text('backup.json')).value)).restore();
    const { documents } = JSON.parse(makeBackup(await createBackup(app)));
    const contents = (all) => new Set(dataOf(all).map((data) => data.league ?? data));
    expect(contents(documents)).toEqual(contents(backup.documents));
  });

  test('its published file opens whole', async () => {
    const device = createDevice();
    device.site.set('publicada.liga', fixture('v2/association/publicada.liga'));
    const published = publishedOf(device.openTab());
    await published.refresh();
    expect(published.teams.value).toEqual({ association, leagues: [seniors, cup] });
  });

  test('what a member stored of its site and its link opens whole', async () => {
    const device = createDevice();
    for (const [key, document] of Object.entries(JSON.parse(text('member-documents.json'))))
      await device.storage.update(key, () => document);
    const app = device.openTab();
    await Promise.all([publishedOf(app).loaded, lastLinkOf(app).loaded]);
    expect(publishedOf(app).teams.value).toMatchObject({ association, leagues: [seniors, cup] });
    expect(lastLinkOf(app).data.value.leagues).toEqual(asText);
  });

  test('its link and logs open whole', async () => {
    expect(parseTeamsLink(text('link.txt')).value).toEqual({
      association: { ...association, crest: undefined },
      leagues: asText,
    });
    for (const [index, name] of ['league-log.txt', 'cup-log.txt'].entries()) {
      const { value } = await readText(text(name), { today: '2026-12-13', knownClubs: [] });
      expect([value.league, value.skipped]).toEqual([asText[index], []]);
    }
  });
});
