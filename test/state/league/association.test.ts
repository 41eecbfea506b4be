import { describe, expect, test, vi } from 'vitest';
import { putMatches } from '../../../src/core/league/matches';
import { makeTeamsFile, parseTeamsFile } from '../../../src/formats/league/file';
import { makeBackup, parseBackup } from '../../../src/formats/stored/backup';
import { createBackup } from '../../../src/state/backup';
import { associationOf } from '../../../src/state/league/association';
import { answer, firstQuestion, likelyOurs, stopAsking } from '../../../src/state/league/first-question';
import { createAssociationImport } from '../../../src/state/league/import/association-import';
import { createTeamsImport } from '../../../src/state/league/import/teams-import';
import { keepLeague } from '../../../src/state/league/keeping';
import { lastLinkOf } from '../../../src/state/league/last-link';
import { leaguesOf } from '../../../src/state/league/leagues';
import { leaguesLoaded } from '../../../src/state/league/loading';
import { openLeague } from '../../../src/state/league/open-league';
import { PUBLISHED_FILE, publishedOf } from '../../../src/state/league/published';
import { openLink } from '../../../src/state/league/read-link';
import { publishable, publishedFile } from '../../../src/state/league/share/publishing';
import { acceptOffer, viewingOf } from '../../../src/state/league/viewer';
import { inspectBackup } from '../../../src/state/restore';
import { fixture } from '../../fixture';
import { afterRound } from '../../generated-season';
import { ASSOCIATION, CREST, TEAMS, team } from '../../teams';
import { createDevice } from '../device';
import { secretaryOf } from './secretary';

const [seniors, juniors] = TEAMS;
const ours = { ...ASSOCIATION, crest: CREST };
const another = { name: 'GD Fonte Clara', colour: '#17479e' };
const namesKept = (app) =>
  leaguesOf(app)
    .kept.value.map(({ league }) => league.name)
    .sort();
const importing = (app, leagues, association = ours) =>
  createTeamsImport(app, 'league-file', { association, leagues });
const changesIn = (imported) => imported.teams.map(({ change }) => change);
const scoring = (score) => (league) => putMatches(league, [{ ...league.matches[0], score }]);

test('the association reaches other tabs and own leagues, but not the sample', async () => {
  const { device, app, open } = await secretaryOf(seniors);
  const other = associationOf(device.openTab());
  await associationOf(app).change(() => ours);
  await vi.waitFor(() => expect(other.current.value).toEqual(ours));
  expect(open.association).toEqual(ours);
  expect(openLeague(app, await keepLeague(app, { ...juniors, sample: true })).association).toBeNull();
});

test.each([
  ['a new device takes it', null, ours],
  ['another one stays', another, another],
])('a backup holds the association, and by default %s', async (_, held, expected) => {
  const { app } = await secretaryOf(seniors);
  await associationOf(app).change(() => ours);
  const next = createDevice().openTab();
  await associationOf(next).change(() => held);
  await (await inspectBackup(next, parseBackup(makeBackup(await createBackup(app))).value)).restore();
  expect(associationOf(next).current.value).toEqual(expected);
});

test('the stored example of an association, its site and its last link opens whole', async () => {
  const stored = JSON.parse(fixture('v2/association-documents.json'));
  const device = createDevice();
  for (const [key, document] of Object.entries(stored)) await device.storage.update(key, () => document);
  const app = device.openTab();
  await leaguesLoaded(app);
  expect(associationOf(app).current.value).toEqual(stored.association.data);
  expect(publishedOf(app).teams.value).toEqual(stored['published:/'].data);
  expect(lastLinkOf(app).data.value).toEqual(stored['link:/'].data);
  expect(leaguesOf(app).kept.value).toEqual([{ ...stored['league:copy'].data, key: 'league:copy' }]);
});

describe('the first question', () => {
  const started = (league) => ({ ...league, ourClub: null });

  test('is asked once, and the next league suggests the same club', async () => {
    const { app, own } = await secretaryOf(started(seniors));
    expect(firstQuestion(app, own)).toBe('club');
    await answer(app, own, 2, ASSOCIATION);
    expect([own.league.ourClub, firstQuestion(app, own)]).toEqual([2, null]);
    expect(associationOf(app).current.value).toEqual(ASSOCIATION);
    expect(likelyOurs(app, started(juniors))).toBe(2);
  });

  test('can be skipped for good, which changes nothing in the league', async () => {
    const { device, app, key, own } = await secretaryOf(started(seniors));
    await stopAsking(app, own);
    const later = device.openTab();
    await leaguesLoaded(later);
    expect(firstQuestion(later, openLeague(later, key).own)).toBeNull();
    expect(own.league).toEqual(started(seniors));
  });

  test('is only the name where the club is known, and not again in the next league', async () => {
    const { app, own } = await secretaryOf(seniors);
    expect(firstQuestion(app, own)).toBe('name');
    await stopAsking(app, own);
    expect(firstQuestion(app, openLeague(app, await keepLeague(app, juniors)).own)).toBeNull();
  });
});

describe('several teams arriving', () => {
  test('are each added once, however often they are opened', async () => {
    const app = createDevice().openTab();
    const first = await importing(app, [...TEAMS, seniors]).submit();
    expect([changesIn(first), first.changedAssociation]).toEqual([Array(4).fill('added'), true]);
    const again = await importing(app, TEAMS).submit();
    expect([changesIn(again), again.changedAssociation]).toEqual([Array(4).fill('none'), false]);
    expect(namesKept(app)).toEqual(['Seniores', 'Sub-13', 'Sub-19', 'Veteranos']);
    expect(associationOf(app).current.value).toEqual(ours);
  });

  test('merge each into its own league, and leave out one that is unticked', async () => {
    const { app, own } = await secretaryOf(afterRound(juniors, 8));
    const model = importing(app, TEAMS.slice(0, 3));
    model.teams[2].isTicked.value = false;
    expect(changesIn(await model.submit())).toEqual(['added', 'changed']);
    expect(own.league.matches).toEqual(juniors.matches);
    expect(namesKept(app)).toEqual(['Seniores', 'Sub-19']);
  });

  test('do not share a league, even with the same clubs and results', async () => {
    const { app } = await secretaryOf(seniors);
    const twin = { ...seniors, id: 'twin', name: 'Sub-23' };
    expect(changesIn(await importing(app, [twin, seniors]).submit())).toEqual(['added', 'none']);
  });

  test('store nothing while a conflict in one of them is open', async () => {
    const [mine, theirs] = [await secretaryOf(seniors), await secretaryOf(seniors)];
    await mine.own.change(scoring([7, 0]));
    await theirs.own.change(scoring([0, 7]));
    const model = importing(mine.app, [juniors, theirs.own.league]);
    expect(model.obstacle()).toMatchObject({ code: 'conflict', league: { name: 'Seniores' } });
    expect(await model.submit()).toBeNull();
    expect(namesKept(mine.app)).toEqual(['Seniores']);
  });

  test('are stored in one transaction: all, or none and then all', async () => {
    const { device, app, own } = await secretaryOf(afterRound(juniors, 8));
    const model = importing(app, [seniors, juniors]);
    const stored = vi.spyOn(device.storage, 'updateAll').mockRejectedValueOnce(new Error('Full'));
    expect(await model.submit()).toBeNull();
    expect([namesKept(app), own.hasNewResults, associationOf(app).current.value]).toEqual([
      ['Sub-19'],
      false,
      null,
    ]);
    expect(changesIn(await model.submit())).toEqual(['added', 'changed']);
    expect(namesKept(app)).toEqual(['Seniores', 'Sub-19']);
    expect(stored.mock.lastCall[0]).toHaveLength(3);
  });

  test('are undone in one step, with the association, and can then be imported again', async () => {
    const { app, own } = await secretaryOf(afterRound(juniors, 8));
    expect(await (await importing(app, [seniors, juniors]).submit()).undo()).toBe(true);
    expect(own.league.matches).toEqual(afterRound(juniors, 8).matches);
    expect([namesKept(app), own.canUndo.value, associationOf(app).current.value]).toEqual([
      ['Sub-19'],
      false,
      null,
    ]);
    // This file has no stamps, so the results that were undone wait for a tick.
    const again = importing(app, [seniors, juniors]);
    const { review } = again.teams[1].session;
    expect(new Set(review.reconciled.value.differences.map(({ verdict }) => verdict))).toEqual(
      new Set(['undoes']),
    );
    review.choose(review.reconciled.value.differences, 'theirs');
    expect(changesIn(await again.submit())).toEqual(['added', 'changed']);
    expect(own.league.matches).toEqual(juniors.matches);
  });

  test.each([0, 1])('are not undone at all once team %i has a later result', async (index) => {
    const { app, own } = await secretaryOf(afterRound(juniors, 8));
    const imported = await importing(app, [seniors, juniors]).submit();
    await openLeague(app, imported.teams[index].key).own.change(scoring([7, 0]));
    expect(await imported.undo()).toBe(false);
    expect([namesKept(app), associationOf(app).current.value]).toEqual([['Seniores', 'Sub-19'], ours]);
    expect(own.league.matches.slice(1)).toEqual(juniors.matches.slice(1));
  });

  test.each([
    ['another association changes nothing', another, ours, another],
    [
      'the same one gains the crest, and keeps its colour',
      { ...ASSOCIATION, colour: '#000000' },
      ours,
      { ...ours, colour: '#000000' },
    ],
    ['a link, which has no crest, removes none', ours, ASSOCIATION, ours],
  ])('by default, %s', async (_, held, arrived, expected) => {
    const app = createDevice().openTab();
    await associationOf(app).change(() => held);
    await createAssociationImport(app, arrived).submit();
    expect(associationOf(app).current.value).toEqual(expected);
  });
});

test('a member keeps and updates every team of a link at once, apart from the device’s own association', async () => {
  const app = createDevice().openTab();
  const accept = (leagues) => {
    const [open] = openLink('L', { association: ASSOCIATION, leagues });
    return acceptOffer(app, open, viewingOf(app, open).offers[0]);
  };
  await accept([seniors, juniors].map((league) => ({ ...afterRound(league, 8), changedAt: 1 })));
  const copy = openLeague(app, await accept([seniors, juniors]));
  expect(copy.teams.map(({ league }) => league)).toEqual([seniors, juniors]);
  expect([copy.association, associationOf(app).current.value]).toEqual([ASSOCIATION, null]);
  expect(namesKept(app)).toHaveLength(2);
});

describe('publishing, by default,', () => {
  async function published(onSite, ...kept) {
    const { device, app, open } = await secretaryOf(kept[0]);
    for (const league of kept.slice(1)) await keepLeague(app, league);
    device.site.set(PUBLISHED_FILE, makeTeamsFile({ association: ours, leagues: onSite }));
    await publishedOf(app).refresh();
    const chosen = publishable(app, open).filter(({ isSuggested }) => isSuggested);
    return parseTeamsFile(publishedFile(app, open, chosen)).value;
  }

  test('takes every current team, and neither last season nor the sample', async () => {
    const lastSeason = { ...team('old', 'Seniores', '2026-03-01'), season: '2025/26' };
    const { leagues } = await published([lastSeason], juniors, seniors, lastSeason, {
      ...TEAMS[2],
      sample: true,
    });
    expect(leagues).toEqual([seniors, juniors]);
  });

  test('keeps what another secretary published: a team, a later version, the crest', async () => {
    const behind = { ...afterRound(juniors, 8), changedAt: juniors.changedAt - 1 };
    expect(await published([seniors, juniors], behind)).toEqual({
      association: ours,
      leagues: [seniors, juniors],
    });
  });
});

test('where the site and a secretary each have changes of their own, neither is dropped in silence', async () => {
  const [{ device, app, open, own }, other] = [await secretaryOf(seniors), await secretaryOf(seniors)];
  await own.change(scoring([7, 0]));
  for (const season of ['26/27', '2026-27']) await other.own.change((league) => ({ ...league, season }));
  device.site.set(PUBLISHED_FILE, makeTeamsFile({ association: null, leagues: [other.own.league] }));
  await publishedOf(app).refresh();
  expect(publishable(app, open)).toMatchObject([{ league: own.league, lacksChanges: true }]);
  expect(viewingOf(app, open)).toMatchObject({ status: 'differs-site', offers: [{ code: 'open-site' }] });
  await importing(app, [other.own.league]).submit();
  expect([publishable(app, open)[0].lacksChanges, viewingOf(app, open)]).toEqual([false, null]);
});

test('a secretary who only named the association takes its crest off the site only on request', async () => {
  const { device, app, open } = await secretaryOf(juniors);
  await associationOf(app).change(() => ASSOCIATION);
  device.site.set(PUBLISHED_FILE, makeTeamsFile({ association: ours, leagues: [seniors] }));
  await publishedOf(app).refresh();
  const published = (keepsCrest) =>
    parseTeamsFile(publishedFile(app, open, publishable(app, open), keepsCrest)).value.association;
  expect([published(), published(false)]).toEqual([ours, ASSOCIATION]);
});
