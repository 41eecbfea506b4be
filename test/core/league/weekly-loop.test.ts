import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { saveRound } from '../../../src/core/league/entry/round-entry';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { positionsByRound } from '../../../src/core/league/positions';
import { asListed } from '../../../src/core/league/reconcile/results/incoming';
import { mergeResults } from '../../../src/core/league/reconcile/results/merge-results';
import { reachedRound } from '../../../src/core/league/rounds';
import { computeTable } from '../../../src/core/league/table';
import { hiddenRoundsToVoid, reinstateClub, withdrawClub } from '../../../src/core/league/withdrawal';
import { imported, leagueOf, lines, listed, logImport, order, tableImport } from './build';

const fromTable = (league, view) => imported(tableImport(league, view)).league;
const deduction = { club: 0, points: -3, origin: 'ruling', reason: 'Ineligible player', round: 1 };

const ROUNDS = ['1: A 2-0 B', '1: C 1-1 D', '2: A 1-0 C', '2: B 3-0 D', '3: D 0-4 A', '3: B 0-1 C'];
const season = leagueOf('ABCD', ROUNDS);
const afterTwo = leagueOf('ABCD', ROUNDS.slice(0, 4));

describe('a league begun from a table', () => {
  test('keeps the file’s order for level clubs until one of them plays, and skips head-to-head', () => {
    const source = tableImport(leagueOf('ABCD', ['1: A 5-0 C', '1: B 1-0 D']));
    const [a, b, ...rest] = source.table.records;
    const league = imported({ ...source, table: { ...source.table, records: [b, a, ...rest] } }).league;
    expect(order(league)).toBe('BADC');
    const played = mergeResults(league, listed('2: A 0-0 B')).league;
    expect(order(played)).toBe('ABDC');
    expect(computeTable(played).ties[0].obstacles).toEqual(['hidden-meetings']);
  });

  test('shows a deduction as an adjustment, once', () => {
    const punished = { ...season, adjustments: [deduction] };
    const league = fromTable(punished);
    expect(league.adjustments).toMatchObject([{ points: -3, origin: 'file' }]);
    expect(imported(tableImport(punished), league).league).toBe(league);
    expect(imported(logImport(punished), league).league.adjustments).toMatchObject([
      { points: -3, reason: 'Ineligible player' },
    ]);
  });

  test('keeps unknown figures unknown, and invents no earlier tables', () => {
    const source = tableImport(afterTwo);
    const records = source.table.records.map((record) => ({ ...record, goalsFor: null, goalsAgainst: null }));
    const league = mergeResults(
      imported({ ...source, table: { ...source.table, records } }).league,
      listed('3: D 0-4 A'),
    ).league;
    expect(lines(league)[0]).toBe('A 3 3 0 0 null-null 9');
    expect(positionsByRound(league).rounds).toEqual([2, 3]);
  });

  test('counts a match postponed from before the totals, pasted or typed', () => {
    const league = fromTable(leagueOf('ABCD', ROUNDS.slice(1, 4)));
    const pasted = mergeResults(league, listed('1: A 2-0 B')).league;
    expect(lines(pasted)).toEqual(lines(afterTwo));
    expect(mergeResults(pasted, listed('1: A 2-0 B')).league).toBe(pasted);
    const [home, away] = ['A', 'B'].map((name) => league.clubs.find((club) => club.name === name).id);
    expect(lines(saveRound(league, [{ round: 1, home, away, goals: ['2', '0'] }], 1).value)).toEqual(
      lines(afterTwo),
    );
  });

  test('does not count again a round that the totals hold, and refuses one that they cannot', () => {
    const league = fromTable(afterTwo);
    const merged = mergeResults(league, listed('2: A 1-0 C', '2: B 0-9 D'));
    expect(lines(merged.league)).toEqual(lines(afterTwo));
    expect([merged.known, merged.refusals.map(({ reason }) => reason)]).toEqual([1, ['not-in-opening']]);
  });

  test('asks for the hidden results of a club that withdraws', () => {
    const league = fromTable(afterTwo);
    const withdrawal = { matches: 'void', fromRound: 1 };
    expect(hiddenRoundsToVoid(league, 0, withdrawal)).toEqual([1, 2]);
    expect(withdrawClub(league, 0, withdrawal).problem).toEqual({ code: 'results-missing', count: 2 });
    const restored = mergeResults(league, listed('1: A 2-0 B', '2: A 1-0 C')).league.matches;
    const { value } = withdrawClub(league, 0, withdrawal, restored);
    expect(lines(value)).toEqual([
      'B 1 1 0 0 3-0 3',
      'C 1 0 1 0 1-1 1',
      'D 2 0 1 1 1-4 1',
      'A 0 0 0 0 0-0 0',
    ]);
    expect(lines(reinstateClub(value, 0))).toEqual(lines(afterTwo));
  });
});

describe('a table file with the clubs of a held league', () => {
  test.each([
    ['same', tableImport(season)],
    ['older', tableImport(afterTwo)],
  ])('changes nothing if it is %s', (verdict, source) => {
    const { league, table: comparison } = imported(source, season);
    expect([comparison.verdict, league]).toEqual([verdict, season]);
  });

  test('that is ahead gives its figures and keeps the matches', () => {
    const { league, table: comparison, isNew } = imported(tableImport(season), afterTwo);
    expect([comparison.verdict, isNew, reachedRound(league)]).toEqual(['ahead', false, 3]);
    expect(lines(league)).toEqual(lines(season));
    expect(league.matches).toMatchObject(afterTwo.matches);
    expect(mergeResults(league, listed(...ROUNDS)).league).toMatchObject(season);
  });

  test('that contradicts a result changes nothing', () => {
    const { table: comparison, league } = imported(
      tableImport(leagueOf('ABCD', ROUNDS.with(0, '1: A 1-0 B'))),
      season,
    );
    expect([comparison.verdict, league]).toEqual(['differs', season]);
    expect(comparison.differences).toContainEqual({
      club: 0,
      figures: [{ figure: 'goalsFor', held: 7, listed: 6 }],
    });
  });

  test('of zeros starts a new season with the promoted club', () => {
    const {
      league,
      table: comparison,
      isNew,
    } = imported(tableImport(leagueOf('ABCE')), {
      ...season,
      season: '2026/27',
    });
    expect([comparison.verdict, isNew, league.season, order(league)]).toEqual([
      'zeros',
      true,
      '2027/28',
      'ABCE',
    ]);
  });
});

describe('in any season', () => {
  const seasons = fc
    .record({
      letters: fc.constantFrom('ABCD', 'ABCDE', 'ABCDEF'),
      goals: fc.array(fc.nat(4), { minLength: 60, maxLength: 60 }),
    })
    .map(({ letters, goals }) => {
      const league = generateFixtures(leagueOf(letters), { legs: 2, start: null, time: null });
      const matches = league.matches.map((match, at) => ({
        ...match,
        status: 'played',
        score: goals.slice(at * 2, at * 2 + 2),
      }));
      return { ...league, matches };
    });
  const round = fc.integer({ min: 1, max: 6 });
  const figures = (league) => lines(league).sort();
  const upTo = (league, last) => ({
    ...league,
    matches: league.matches.filter((match) => match.round <= last),
  });

  test('a table file and a log of any two rounds count each match once', () => {
    fc.assert(
      fc.property(seasons, round, round, (whole, tableRound, logRound) => {
        const { league } = imported(logImport(upTo(whole, logRound)), fromTable(upTo(whole, tableRound)));
        expect(figures(league)).toEqual(figures(upTo(whole, Math.max(tableRound, logRound))));
        expect(league.matches).toHaveLength(upTo(whole, logRound).matches.length);
        expect(league.opening === null).toBe(logRound >= tableRound);
      }),
    );
  });

  test('a log that began from totals restores them, after later results were entered too', () => {
    fc.assert(
      fc.property(seasons, (whole) => {
        const since = (league, first, last) =>
          mergeResults(
            league,
            asListed(upTo(whole, last)).filter((match) => match.round >= first),
          ).league;
        const original = since(fromTable(upTo(whole, 2)), 3, 4);
        const { league } = imported(logImport(original), since(fromTable(original), 5, 5));
        expect(figures(league)).toEqual(figures(upTo(whole, 5)));
        expect(league.opening.round).toBe(2);
      }),
    );
  });

  test('the same results count once, with or without their rounds', () => {
    fc.assert(
      fc.property(seasons, fc.boolean(), (whole, hasRounds) => {
        const list = asListed(whole).map((match) => (hasRounds ? match : { ...match, round: null }));
        const once = mergeResults({ ...whole, matches: [] }, list).league;
        expect(once.matches).toEqual(whole.matches);
        expect(mergeResults(once, list).league).toBe(once);
      }),
    );
  });
});
