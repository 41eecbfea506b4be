import { expect, test } from 'vitest';
import { addClub, nameProblem, removeClub, renameClub } from '../../../src/core/league/clubs';
import { createLeague } from '../../../src/core/league/league';
import { clubFinder } from '../../../src/core/league/names/club-finder';
import { nearMiss } from '../../../src/core/league/names/near-miss';
import { followingSeason, nextSeason } from '../../../src/core/league/next-season';
import { leagueOf, lines } from './build';

const NAMES = [
  'SC Pinheiral',
  'União da Várzea',
  'Académico',
  '1.º de Maio',
  'Os Leões do Monte',
  'CF Valverde',
];
const league = createLeague('test', 'Test', NAMES);

test.each([
  [' UNIAO  DA VARZEA ', 1],
  ['Unia\u0303o da Va\u0301rzea', 1],
  ['1º de maio', 3],
  ['1° de Maio', 3],
  ['S.C. Pinheiral', 0],
  ['Académico B', undefined],
])('"%s" is club %s', (name, club) => {
  expect(clubFinder(league)(name)).toBe(club);
});

test.each([
  ['Sp. Pinheiral', 'SC Pinheiral'],
  ['Pinheiral', 'SC Pinheiral'],
  ['U. Várzea', 'União da Várzea'],
  ['Uniao da Varsea', 'União da Várzea'],
  ['Leões', 'Os Leões do Monte'],
  ['Valverde FC', 'CF Valverde'],
  ['Académico B', null],
  ['Académico Sub-19', null],
  ['CF Estrela', null],
  ['União de Pinhal', null],
])('"%s" is a near miss of %s', (name, meant) => {
  expect(nearMiss(name, NAMES)).toBe(meant);
});

test.each([
  ['Gd Lagoa', ['Cf Esperança Lagos']],
  ['Gd Lagoa', ['Cf Lagos']],
  ['Porto', ['Portosantense']],
  ['Juventude', ['Juventude da Foz', 'Juventude de Poço Frio']],
])('"%s" is not offered as any of %j', (name, known) => {
  expect(nearMiss(name, known)).toBeNull();
});

test('a name must be new, and neither empty nor too long', () => {
  expect(['academico', ' ', 'x'.repeat(101), 'Novo'].map((name) => nameProblem(league, name))).toEqual([
    'taken',
    'empty',
    'too-long',
    null,
  ]);
  expect(addClub(league, 'academico')).toBe(league);
});

test('a renamed club is still found by its old name, unless another club takes it', () => {
  const renamed = renameClub(league, 2, 'Académico da Serra');
  expect(clubFinder(renamed)('Académico')).toBe(2);
  expect(clubFinder(addClub(renamed, 'Académico'))('Académico')).toBe(6);
});

test('a removed club takes its matches with it', () => {
  expect(lines(removeClub(leagueOf('ABC', ['A 1-0 B', 'B 2-0 C']), 0))).toEqual([
    'B 1 1 0 0 2-0 3',
    'C 1 0 0 1 0-2 0',
  ]);
});

test('a second phase carries points over, while games and goals restart', () => {
  const first = leagueOf('ABC', ['A 1-0 B', 'B 1-1 C']);
  const phase = (carry) =>
    lines(nextSeason(first, { id: 'next', name: 'Next', season: '', clubs: [0, 2], carry }));
  expect(phase('all')).toEqual(['A 0 0 0 0 0-0 3', 'C 0 0 0 0 0-0 1']);
  expect(phase('half')).toEqual(['A 0 0 0 0 0-0 2', 'C 0 0 0 0 0-0 1']);
  expect(phase('none')).toEqual(['A 0 0 0 0 0-0 0', 'C 0 0 0 0 0-0 0']);
});

test('the next season’s label follows from this one’s', () => {
  expect(['2026/27', '2099/00', 'Época 2026-2027', '2026', ''].map(followingSeason)).toEqual([
    '2027/28',
    '2100/01',
    'Época 2027-2028',
    '2027',
    '',
  ]);
});
