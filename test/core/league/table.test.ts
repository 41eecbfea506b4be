import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../../src/core/league/presets';
import { computeTable } from '../../../src/core/league/table';
import { orderByHand } from '../../../src/core/league/ties/hand-order';
import { leagueOf, lines, order } from './build';

const positions = (league) => computeTable(league).rows.map((row) => row.position);
const firstTie = (league) => computeTable(league).ties[0];

describe('tie-breaks', () => {
  test('a circle of wins is settled by the mini-table, not pair by pair', () => {
    const league = leagueOf('ABC', ['A 1-0 B', 'B 2-0 C', 'C 3-0 A']);
    expect(order(league)).toBe('CBA');
    expect(firstTie(league).verdicts[1]).toEqual({
      by: 'h2h-goal-difference',
      figures: [1, -2],
      among: [0, 1, 2],
    });
  });

  const meeting = ['A 1-0 B', 'B 9-0 C', 'D 1-1 C'];
  test.each([
    ['district', 'AB'],
    ['spain-italy', 'AB'],
    ['england', 'BA'],
    ['brazil', 'BA'],
  ])('%s puts the winner of the meeting and the better scorer in the order %s', (preset, expected) => {
    expect(order(leagueOf('ABCD', meeting, { rules: PRESETS[preset] })).slice(0, 2)).toBe(expected);
  });

  test('head-to-head waits until the level clubs have all met', () => {
    const league = leagueOf('ABCD', ['A 1-0 B', 'B 9-0 D', 'C 2-0 D']);
    expect(order(league)).toBe('BCAD');
    expect(firstTie(league).obstacles).toEqual(['not-all-met']);
  });

  test('or until the end of the season, if the rules say so', () => {
    const rules = { headToHeadFrom: 'season-end', legs: 1 };
    expect(order(leagueOf('ABCD', meeting, { rules })).slice(0, 2)).toBe('BA');
    const finished = leagueOf('ABCD', [...meeting, 'A 0-1 D', 'A 1-0 C', 'B 1-0 D'], { rules });
    expect(order(finished).slice(0, 2)).toBe('AB');
  });

  test('UEFA applies head-to-head again among those still level', () => {
    // All on 3 points; C is last on goals, and A and B are level until only their own match counts.
    const matches = ['A 2-1 B', 'B 2-1 C', 'C 2-1 A', 'A 1-0 D', 'B 5-0 D', 'C 1-0 D'];
    expect(order(leagueOf('ABCD', matches, { rules: PRESETS.uefa }))).toBe('BACD');
    const split = ['A 3-2 B', 'B 2-1 C', 'C 2-1 A', 'A 1-0 D', 'B 5-0 D', 'C 1-0 D'];
    expect(order(leagueOf('ABCD', split, { rules: PRESETS.uefa }))).toBe('ABCD');
    expect(order(leagueOf('ABCD', split, { rules: { ...PRESETS.uefa, reapplyHeadToHead: false } }))).toBe(
      'BACD',
    );
  });

  test('goal average ranks an unbeaten defence first', () => {
    expect(order(leagueOf('ABCD', ['A 9-1 C', 'B 1-0 D'], { rules: PRESETS['england-old'] }))).toBe('BACD');
  });

  test('clubs that nothing separates share a position until ordered by hand', () => {
    const league = leagueOf('ABCD', ['A 2-0 D', 'B 1-1 C']);
    expect(positions(league)).toEqual([1, 2, 2, 4]);
    expect(order(orderByHand(league, [2, 1]))).toBe('ACBD');
    expect(positions(orderByHand(league, [2, 1]))).toEqual([1, 2, 3, 4]);
  });
});

describe('what goes wrong on a Sunday', () => {
  const withdrawn = (league, withdrawal) => ({
    ...league,
    clubs: league.clubs.with(0, { ...league.clubs[0], withdrawal }),
  });
  const season = leagueOf('ABC', ['1: A 2-0 B', '2: A 1-0 C', '3: B 1-1 C', '4: B - A']);

  test('unplayed and postponed matches count for nothing', () => {
    expect(lines(leagueOf('AB', ['A - B', 'B adiado A']))).toEqual(['A 0 0 0 0 0-0 0', 'B 0 0 0 0 0-0 0']);
  });

  test('a double forfeit is a defeat with no points, even where a defeat earns one', () => {
    const league = leagueOf('AB', ['A - B'], { rules: { scoring: { win: 3, draw: 2, loss: 1 } } });
    league.matches[0].status = 'both-forfeit';
    expect(lines(league)).toEqual(['A 1 0 0 1 0-0 0', 'B 1 0 0 1 0-0 0']);
  });

  test('a club that forfeits gets no points where a defeat earns one', () => {
    const rules = { scoring: { win: 3, draw: 2, loss: 1 } };
    expect(lines(leagueOf('ABC', ['A 3-0! B', 'A 3-0 C'], { rules })).slice(1)).toEqual([
      'C 1 0 0 1 0-3 1',
      'B 1 0 0 1 0-3 0',
    ]);
  });

  test('an awarded result counts in head-to-head', () => {
    const league = leagueOf('ABCD', ['A 3-0 B', 'B 9-0 C']);
    league.matches[0].status = 'awarded';
    expect(order(league).slice(0, 2)).toBe('AB');
  });

  test('33 wins, 45 draws and 4 deducted is 140', () => {
    const matches = [...Array(33).fill('A 1-0 B'), ...Array(45).fill('A 0-0 B')];
    const adjustments = [{ club: 0, points: -4, origin: 'ruling', reason: '', round: 50 }];
    expect(computeTable(leagueOf('AB', matches, { adjustments })).rows[0].points).toBe(140);
    expect(computeTable(leagueOf('AB', matches, { adjustments }), { afterRound: 33 }).rows[0].points).toBe(
      99,
    );
  });

  test.each([
    [{ matches: 'void', fromRound: 1 }, ['B 1 0 1 0 1-1 1', 'C 1 0 1 0 1-1 1', 'A 0 0 0 0 0-0 0']],
    [{ matches: 'void', fromRound: 2 }, ['C 1 0 1 0 1-1 1', 'B 2 0 1 1 1-3 1', 'A 1 1 0 0 2-0 3']],
    [{ matches: 'awarded', fromRound: 1 }, ['B 3 1 1 1 4-3 4', 'C 2 0 1 1 1-2 1', 'A 3 2 0 1 3-3 6']],
  ])('a club withdrawn with %o ranks last', (withdrawal, table) => {
    expect(lines(withdrawn(season, withdrawal))).toEqual(table);
  });

  test('home and away tables hold only those matches', () => {
    expect(lines(season, { venue: 'away' })).toEqual([
      'C 2 0 1 1 1-2 1',
      'A 0 0 0 0 0-0 0',
      'B 1 0 0 1 0-2 0',
    ]);
  });
});

describe('the table’s laws', () => {
  const letter = fc.constantFrom(...'ABCDEF');
  const match = fc
    .tuple(letter, fc.nat(3), fc.nat(3), letter)
    .filter(([home, , , away]) => home !== away)
    .map(([home, scored, conceded, away]) => `${home} ${scored}-${conceded} ${away}`);
  const leagues = fc
    .tuple(fc.array(match, { maxLength: 30, size: 'max' }), fc.constantFrom(...Object.values(PRESETS)))
    .map(([matches, rules]) => leagueOf('ABCDEF', matches, { rules }));
  const placings = (league) =>
    computeTable(league)
      .rows.map((row) => `${row.name}${row.position}`)
      .sort();

  test('the order in which clubs and matches were entered does not matter', () => {
    const shuffles = leagues.chain((league) => {
      const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
      return fc.tuple(fc.constant(league), shuffled(league.clubs), shuffled(league.matches));
    });
    fc.assert(
      fc.property(shuffles, ([league, clubs, matches]) => {
        expect(placings({ ...league, clubs, matches })).toEqual(placings(league));
      }),
    );
  });

  test('totals balance, points never rise down the table, and every tie has its verdicts', () => {
    fc.assert(
      fc.property(leagues, (league) => {
        const { rows, ties } = computeTable(league);
        const sum = (figure) => rows.reduce((total, row) => total + row[figure], 0);
        expect([sum('won'), sum('goalsFor'), sum('played')]).toEqual([
          sum('lost'),
          sum('goalsAgainst'),
          league.matches.length * 2,
        ]);
        expect(rows.map((row) => row.points)).toEqual(
          rows.map((row) => 3 * row.won + row.drawn).sort((a, b) => b - a),
        );
        for (const tie of ties) expect(tie.verdicts).toHaveLength(tie.order.length - 1);
      }),
    );
  });
});
