import { expect, test } from 'vitest';
import { renameClub } from '../../../src/core/league/clubs';
import { associationOf } from '../../../src/state/league/association';
import { createAssociationForm } from '../../../src/state/league/setup/association-form';
import { createClubForm, createNewClubForm } from '../../../src/state/league/setup/club-forms';
import { createFixturesForm, fixturesOffer } from '../../../src/state/league/setup/fixtures-form';
import { createNameForm } from '../../../src/state/league/setup/name-form';
import { createWhoWeAreForm } from '../../../src/state/league/setup/who-we-are-form';
import { leagueOf } from '../../core/league/build';
import { secretaryOf } from './secretary';

const FIRST_LEG = ['1: A 2-0 B', '2: B - C', '3: C - A'];
const namesIn = ({ league }) => league.clubs.map(({ name }) => name);

test.each([
  ['A', [], 'too-few-clubs'],
  ['ABC', [], { fewest: 1, most: 8, effect: null }],
  ['ABC', ['1: A - B'], { fewest: 1, most: 8, effect: 'replaces' }],
  ['ABC', FIRST_LEG, { fewest: 2, most: 8, effect: 'returnLegs' }],
  ['ABC', ['1: A 2-0 B'], 'under-way'],
])('the fixtures of %s with %j offer %j', (clubs, matches, offer) => {
  expect(fixturesOffer(leagueOf(clubs, matches))).toEqual(offer);
});

test('fixtures wait for a whole date, and add the return leg to a first one under way', () => {
  const begun = leagueOf('ABC', FIRST_LEG);
  const league = { ...begun, rules: { ...begun.rules, legs: 1 } };
  const form = createFixturesForm(league);
  [form.start.value, form.time.value] = ['0027-01-10', '15:00:00'];
  expect([form.hasBadDate(), form.edit(), form.hasBadDate()]).toEqual([false, null, true]);
  form.start.value = '2027-01-10';
  expect(form.hasBadDate()).toBe(false);
  const { matches } = form.edit()(league);
  expect(matches.slice(0, 3)).toEqual(league.matches);
  expect(matches.slice(3).map(({ date, time }) => `${date} ${time}`)).toEqual([
    '2027-01-10 15:00',
    '2027-01-17 15:00',
    '2027-01-24 15:00',
  ]);
});

test('an empty name keeps the league’s, and a field that was not touched keeps another tab’s change', () => {
  const league = leagueOf('AB', [], { season: '2026' });
  const form = createNameForm(league);
  [form.name.value, form.season.value] = [' ', ' 2026/27 '];
  expect(form.edit()(league)).toMatchObject({ name: 'Test', season: '2026/27' });
  [form.name.value, form.season.value] = ['Taça  Nova', '2026'];
  expect(form.edit()({ ...league, season: '2030' })).toMatchObject({ name: 'Taça Nova', season: '2030' });
});

test('a club is added once, and a name typed while it is stored is neither saved nor erased', async () => {
  const { own } = await secretaryOf(leagueOf('AB'));
  const { name, problem, add } = createNewClubForm(own);
  name.value = 'a';
  await add();
  expect([problem.value, name.value]).toEqual(['taken', 'a']);
  name.value = 'Foz';
  await add();
  expect([problem.value, name.value]).toEqual([null, '']);
  name.value = 'Vale';
  const adding = add();
  name.value = 'Po';
  await adding;
  expect([namesIn(own), name.value]).toEqual([['A', 'B', 'Foz', 'Vale'], 'Po']);
});

test('a club cannot take another’s name, and its new colour spares a name given in another tab', async () => {
  const { own } = await secretaryOf(leagueOf('AB'));
  const form = createClubForm(own, own.league.clubs[0]);
  form.name.value = 'B';
  expect([form.edit(), form.problem.value]).toEqual([null, 'taken']);
  [form.name.value, form.colour.value] = ['A', '#aa0000'];
  expect(form.preview().clubs[0].colour).toBe('#aa0000');
  await own.change((stored) => renameClub(stored, 0, 'Foz'));
  await own.change(form.edit());
  expect(own.league.clubs[0]).toMatchObject({ name: 'Foz', colour: '#aa0000' });
});

test('the association starts as our club, and saves only the details that were changed', async () => {
  const { app } = await secretaryOf(leagueOf(['Foz', 'Vale'], [], { ourClub: 1 }));
  const held = associationOf(app);
  const [first, second] = [createAssociationForm(app), createAssociationForm(app)];
  first.colour.value = '#aa0000';
  expect(await first.save()).toBe(true);
  expect(held.current.value).toEqual({ name: 'Vale', colour: '#aa0000' });
  second.name.value = ' GD  Vale ';
  await second.save();
  expect(held.current.value).toEqual({ name: 'GD Vale', colour: '#aa0000' });
});

test('the association’s name follows the club until it is typed over, and is asked for once', async () => {
  const { app, own } = await secretaryOf(leagueOf(['Foz', 'Vale']));
  const { name, choose, asksName, save } = createWhoWeAreForm(app, own);
  expect([name.value, asksName()]).toEqual(['', true]);
  choose(0);
  expect(name.value).toBe('Foz');
  name.value = ' GD  Vale ';
  choose(1);
  expect(await save()).toBe(true);
  expect([own.league.ourClub, associationOf(app).current.value.name]).toEqual([1, 'GD Vale']);

  const later = createWhoWeAreForm(app, own);
  later.choose(0);
  await later.save();
  expect([later.asksName(), own.league.ourClub]).toEqual([false, 0]);
  expect(associationOf(app).current.value.name).toBe('GD Vale');
});
