import { expect, test } from 'vitest';
import { createLeague } from '../../../src/core/league/league';
import { clubFinder } from '../../../src/core/league/names/club-finder';
import { likelyTarget } from '../../../src/core/league/reconcile/choose-league';
import { questionsFor } from '../../../src/core/league/reconcile/reconcile';
import { mergeResults } from '../../../src/core/league/reconcile/results/merge-results';
import { imported, leagueOf, listed, resultsImport } from './build';

const results = (...lines) => resultsImport(listed(...lines));

test.each([
  ['fills a fixture', ['1: A - B'], ['1: A 2-1 B'], ['1: A 2-1 B']],
  ['fills a fixture named away club first', ['1: A - B'], ['1: B 2-1 A'], ['1: A 1-2 B']],
  [
    'finds the fixture when no round is given',
    ['1: A 0-0 B', '4: C - D'],
    ['C 2-1 D'],
    ['1: A 0-0 B', '4: C 2-1 D'],
  ],
  [
    'puts a postponed match back in its round',
    ['1: A adiado B', '2: A 1-0 C'],
    ['2: A 2-1 B'],
    ['1: A 2-1 B', '2: A 1-0 C'],
  ],
  ['finds the fixture under a mistyped round', ['1: A - B'], ['41: A 2-1 B'], ['1: A 2-1 B']],
  ['completes the last round', ['1: A 0-0 B'], ['C 2-1 D'], ['1: A 0-0 B', '1: C 2-1 D']],
  ['never takes a result away', ['1: A 2-1 B'], ['1: A - B'], ['1: A 2-1 B']],
  [
    'tells the return match from a repeat',
    ['1: A 2-1 B', '3: A 0-0 C'],
    ['B 2-1 A'],
    ['1: A 2-1 B', '3: A 0-0 C', '4: B 2-1 A'],
  ],
  [
    'infers rounds around a postponed match',
    [],
    ['A 1-0 B', 'A 1-0 C', 'B 1-0 D', 'C 1-0 D'],
    ['1: A 1-0 B', '2: A 1-0 C', '2: B 1-0 D', '1: C 1-0 D'],
  ],
])('a list %s, and only once', (_, held, incoming, expected) => {
  const { league } = mergeResults(leagueOf('ABCD', held), listed(...incoming));
  expect(league.matches).toEqual(leagueOf('ABCD', expected).matches);
  expect(mergeResults(league, listed(...incoming)).league).toBe(league);
});

test('a changed result is reported with what it was', () => {
  const { differences } = imported(results('1: A 2-2 B'), leagueOf('AB', ['1: A 2-1 B']));
  expect(differences).toMatchObject([
    {
      verdict: 'changes',
      changes: [{ mine: { match: { score: [2, 1] } }, theirs: { match: { score: [2, 2] } } }],
    },
  ]);
});

test('each line that does not fit is refused with its reason', () => {
  const { refusals, league } = mergeResults(
    leagueOf('ABCD'),
    listed('1: A 1-0 B', '1: A 1-0 B', '1: C 1-0 A', '1: C 1-0 c', '1: C 1-0 X'),
  );
  expect(league.matches).toHaveLength(1);
  expect(refusals.map(({ listed: { line }, reason, club }) => [line, reason, club])).toEqual([
    [2, 'repeated', undefined],
    [3, 'twice-in-round', 'A'],
    [4, 'same-club', undefined],
    [5, 'unknown-club', 'X'],
  ]);
});

test('a third meeting raises the number of legs', () => {
  expect(
    mergeResults(leagueOf('AB'), listed('1: A 1-0 B', '2: B 1-0 A', '3: A 1-0 B')).league.rules.legs,
  ).toBe(3);
});

const held = createLeague('held', 'Held', ['SC Pinheiral', 'Académico', 'CF Valverde', 'GD São Brás']);

test('a near miss is asked about, then remembered', () => {
  const source = results('1: Sp. Pinheiral 1-0 Académico', '1: CF Valverde 2-2 Académico B');
  expect(questionsFor(source, held).map(({ name, suggestion }) => [name, suggestion])).toEqual([
    ['Sp. Pinheiral', 'SC Pinheiral'],
    ['Académico B', null],
  ]);
  const answers = new Map([
    ['Sp. Pinheiral', { sameAs: 'SC Pinheiral' }],
    ['Académico B', 'new'],
  ]);
  const { league } = imported(source, held, { answers });
  expect([league.clubs.length, league.matches.length, clubFinder(league)('sp pinheiral')]).toEqual([5, 2, 0]);
  expect(questionsFor(source, league)).toEqual([]);
});

test('a new league asks about two spellings, unless they play in the same round', () => {
  const names = (source) => questionsFor(source, null).map(({ name }) => name);
  expect(names(results('1: SC Pinheiral 1-0 Foz', '2: Foz 1-0 Sp. Pinheiral'))).toEqual(['Sp. Pinheiral']);
  expect(names(results('1: SC Pinheiral 1-0 Foz', '1: Ponte 1-0 Sp. Pinheiral'))).toEqual([]);
});

test('results go to the league that has their clubs, or else to none', () => {
  const leagues = [{ league: leagueOf('ABCD') }, { league: held }];
  expect(likelyTarget(results('Valverde 1-0 academico'), leagues)).toBe(leagues[1]);
  expect(likelyTarget(results('Foz 1-0 Ponte'), leagues)).toBeUndefined();
});
