import { expect, test } from 'vitest';
import { createNextSeasonForm } from '../../../src/state/league/setup/next-season-form';
import { createRulingForm } from '../../../src/state/league/setup/ruling-form';
import { createWithdrawalForm } from '../../../src/state/league/setup/withdrawal-form';
import { imported, leagueOf, lines, tableImport } from '../../core/league/build';
import { secretaryOf } from './secretary';

const SEASON = leagueOf('ABCD', ['1: A 2-0 B', '1: C 1-0 D'], {
  season: '2026/27',
  zones: { promoted: 1, relegated: 1 },
});

test('carrying points makes it a second phase, and going back keeps what was written', async () => {
  const form = createNextSeasonForm((await secretaryOf(SEASON)).own, 'Second phase');
  expect(form.make('next')).toMatchObject({ name: 'Test', season: '2027/28', zones: SEASON.zones });
  form.chooseCarry('half');
  form.chooseClub(3, false);
  const phase = form.make('next');
  expect(phase).toMatchObject({ name: 'Second phase', season: '2026/27', zones: { promoted: 0 } });
  expect(lines(phase).map((line) => line[0] + line.at(-1))).toEqual(['A2', 'C2', 'B0']);
  form.name.value = 'Ours';
  form.chooseKind('season');
  expect(form.make('next')).toMatchObject({ name: 'Ours', season: '2027/28', adjustments: [] });
  for (const club of [1, 2]) form.chooseClub(club, false);
  expect(form.make('next')).toBeNull();
});

test('voiding a club that an opened table hides waits for a result that fits', async () => {
  const { own } = await secretaryOf(imported(tableImport(SEASON)).league);
  const [home, away] = ['A', 'B'].map((name) => own.league.clubs.find((club) => club.name === name).id);
  const form = createWithdrawalForm(own, away);
  expect([await form.save(), form.problem.value]).toEqual([false, { code: 'results-missing', count: 1 }]);
  for (const goals of [
    ['2', ''],
    ['0', '2'],
  ]) {
    form.type(1, { round: 1, home, away, goals });
    expect([await form.save(), form.problem.value]).toEqual([false, { code: 'not-in-opening', round: 1 }]);
  }
  form.type(1, { round: 1, home, away, goals: ['2', '0'] });
  expect(await form.save()).toBe(true);
  expect(lines(own.league)).toContain('A 0 0 0 0 0-0 0');
});

test.each([
  [0, -1, '3', -3],
  [0, 1, ' 3 ', 3],
  [0, 1, '−3', -3],
  [0, -1, '-3', -3],
  [0, -1, '0', 'bad-points'],
  [0, -1, '1,5', 'bad-points'],
  [0, -1, '', 'bad-points'],
  [null, -1, '3', 'no-club'],
])('a ruling for club %s, of sign %i and "%s" points, gives %s', (club, sign, points, expected) => {
  const form = createRulingForm();
  [form.club.value, form.sign.value, form.points.value] = [club, sign, points];
  expect(form.problem()).toBeNull();
  expect(form.edit()?.(leagueOf('AB')).adjustments[0].points ?? form.problem()).toBe(expected);
});
