import { describe, expect, test } from 'vitest';
import { removeClub } from '../../../src/core/league/clubs';
import { saveMatch } from '../../../src/core/league/entry/round-entry';
import { resultsSoFar } from '../../../src/core/league/form';
import { lastFiveOfAll } from '../../../src/core/league/last-five';
import { putMatches } from '../../../src/core/league/matches';
import { nextSeason } from '../../../src/core/league/next-season';
import { positionsByRound } from '../../../src/core/league/positions';
import { PRESETS, presetOf, withPreset } from '../../../src/core/league/presets';
import { reconcile } from '../../../src/core/league/reconcile/reconcile';
import { freeClubs } from '../../../src/core/league/rounds';
import { DEFAULT_RULES } from '../../../src/core/league/rules';
import { computeTable } from '../../../src/core/league/table';
import { forgetHandOrder, orderByHand } from '../../../src/core/league/ties/hand-order';
import { withdrawClub } from '../../../src/core/league/withdrawal';
import { fittedZones } from '../../../src/core/league/zones';
import { upgradeLeague } from '../../../src/formats/league/upgrade';
import { leagueOf, lines, order, tableImport } from './build';

const positions = (league, view) => computeTable(league, view).rows.map((row) => row.position);
const plus = (league, ...matches) => putMatches(league, leagueOf('ABCD', matches).matches);

describe('a withdrawal', () => {
  const played = leagueOf('ABCD', ['1: A 2-0 B', '1: C 1-0 D', '2: A 1-0 C', '2: B 0-0 D', '3: B 1-0 C']);
  const withoutA = (league, matches) => withdrawClub(league, 0, { matches, fromRound: 1 }).value;

  test.each(['void', 'awarded'])('with its matches %s leaves the earlier tables and the chart', (matches) => {
    const league = withoutA(played, matches);
    for (const afterRound of [1, 2, 3])
      expect(computeTable(league, { afterRound })).toEqual(computeTable(played, { afterRound }));
    expect(positionsByRound(league)).toEqual(positionsByRound(played));
    expect([order(league)[3], order(plus(league, '4: C 1-0 D'), { afterRound: 4 })[3]]).toEqual(['A', 'A']);
  });

  test('that has no date leaves the tables up to the club’s last match', () => {
    const clubs = played.clubs.with(0, { ...played.clubs[0], withdrawal: { matches: 'void', fromRound: 1 } });
    expect([2, 3].map((afterRound) => order({ ...played, clubs }, { afterRound }).indexOf('A'))).toEqual([
      0, 3,
    ]);
  });

  test('without fixtures awards what is left, once, and the club can still be paired', () => {
    const league = withoutA(played, 'awarded');
    expect(lines(league)).toEqual([
      'D 4 2 1 1 6-1 7',
      'B 4 2 1 1 4-2 7',
      'C 4 2 0 2 4-2 6',
      'A 6 2 0 4 3-12 6',
    ]);
    expect(freeClubs(league, league.matches.slice(4), 3)).toEqual([0, 3]);
    expect(lines(plus(league, '3: A - D'))).toEqual(lines(league));
  });

  test('in a league begun from totals awards each match as it is paired', () => {
    const league = withoutA(reconcile(tableImport(played), leagueOf('ABCD'), { id: '' }).league, 'awarded');
    expect([league, plus(league, '4: A - D')].map((each) => lines(each)[3])).toEqual([
      'A 2 2 0 0 3-0 6',
      'A 3 2 0 1 3-3 6',
    ]);
  });

  test('puts no coming match in anybody’s form', () => {
    const form = lastFiveOfAll(resultsSoFar(withoutA(plus(played, '4: B - A'), 'awarded')));
    expect([form.get(0), form.get(1)]).toEqual([
      ['won', 'won'],
      ['lost', 'drawn', 'won'],
    ]);
  });
});

test('listing a forfeit that the opened table held does not take its point twice', () => {
  const rules = { scoring: { win: 3, draw: 2, loss: 1 } };
  const season = leagueOf('AB', ['1: A 3-0! B', '2: B 0-1 A'], { rules });
  const opened = reconcile(tableImport(season), leagueOf('AB', [], { rules }), { id: '' }).league;
  expect(lines(saveMatch(opened, season.matches[0], season.matches[0], true).value)).toEqual(lines(season));
});

describe('an order by hand', () => {
  const level = leagueOf('ABCD', ['1: A 1-0 C', '1: B 1-0 D']);
  const later = (league) => plus(league, '2: A 0-0 B', '2: C 2-0 D');

  test.each([
    ['made now', orderByHand(level, [1, 0])],
    ['from version 1', upgradeLeague({ ...level, handOrder: [1, 0] }, 1)],
  ])('%s settles its own tie and no later one', (_, settled) => {
    expect([order(settled), positions(settled)]).toEqual(['BACD', [1, 2, 3, 3]]);
    expect(positions(later(settled))).toEqual([1, 1, 3, 4]);
    expect(order(later(settled), { afterRound: 1 })).toBe('BACD');
    expect(positions(settled, { venue: 'home' }).slice(0, 2)).toEqual([1, 1]);
    expect(positions(forgetHandOrder(settled, [0, 1]))).toEqual([1, 1, 3, 3]);
    expect(removeClub(settled, 0).settledTies).toEqual([]);
  });
});

describe('Liga Portugal', () => {
  const circle = ['A 1-0 B', 'B 2-0 C', 'C 3-0 A', 'A 9-0 D', 'B 1-0 D', 'C 1-0 D'];

  test('leaves head-to-head goals until the return matches, but not its points', () => {
    const orderUnder = (matches, more) =>
      order(leagueOf('ABCD', matches, { rules: { ...PRESETS['liga-portugal'], ...more } }));
    expect([orderUnder(circle), orderUnder(circle, { legs: 1 })]).toEqual(['ACBD', 'CBAD']);
    expect(orderUnder(['B 1-0 A', 'A 9-0 C']).slice(0, 2)).toBe('BA');
  });

  test('is still the preset of a league of version 1, and each preset is known again', () => {
    const old = leagueOf('AB', [], { rules: { criteria: PRESETS['liga-portugal'].criteria } });
    const { rules } = upgradeLeague(old, 1);
    expect([presetOf(rules), withPreset(rules, 'district')]).toEqual(['liga-portugal', DEFAULT_RULES]);
    for (const name of Object.keys(PRESETS)) expect(presetOf(withPreset(rules, name))).toBe(name);
  });
});

test('fewer games played can break a tie', () => {
  expect(order(leagueOf('ABC', ['A 5-0 C', 'B 1-0 A'], { rules: { criteria: ['fewest-played'] } }))).toBe(
    'BAC',
  );
});

test('a phase of fewer clubs does not take the zones that led to it, and no zone is the whole table', () => {
  const league = leagueOf('ABCD', [], { zones: { promoted: 2, relegated: 1, promotedName: 'Final' } });
  const next = (clubs) => nextSeason(league, { id: 'n', name: 'N', season: '', clubs, carry: 'none' }).zones;
  expect([next([0, 1]), next([0, 1, 2, 3])]).toEqual([{ promoted: 0, relegated: 0 }, league.zones]);
  expect(fittedZones({ promoted: 6, relegated: 0, relegatedName: 'Out' }, 6)).toEqual({
    promoted: 5,
    relegated: 0,
  });
});
