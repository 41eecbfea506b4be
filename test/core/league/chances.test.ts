import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { aimsOf, firstAim, mainAim, TITLE } from '../../../src/core/league/chances/aims';
import { deviate, drawCount, exp, poisson, seededRandom } from '../../../src/core/league/chances/arithmetic';
import { chanceOf, whyNoChances } from '../../../src/core/league/chances/chances';
import { estimateChances } from '../../../src/core/league/chances/estimate';
import { simulateSeasons } from '../../../src/core/league/chances/simulation';
import { fitStrengths } from '../../../src/core/league/chances/strengths';
import { remainingMatches } from '../../../src/core/league/counted-matches';
import { computeOutlook } from '../../../src/core/league/outlook/outlook';
import { pairingKey } from '../../../src/core/league/pairings';
import { sampleLeague } from '../../../src/core/league/sample';
import { computeTable } from '../../../src/core/league/table';
import { arbitraryLeague } from '../../arbitrary-league';
import { forecastMatch } from '../../forecast';
import { afterRound, generatedSeason } from '../../generated-season';
import { runIns } from '../../run-ins';
import { leagueOf } from './build';

const chancesOf = (league) => estimateChances(league, computeOutlook(league));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const small = { ...afterRound(generatedSeason(6, 4), 6), zones: { promoted: 2, relegated: 1 }, ourClub: 2 };

test('exp agrees with the built-in one', () => {
  for (let x = -30; x <= 30; x += 0.25) expect(Math.abs(exp(x) / Math.exp(x) - 1)).toBeLessThan(1e-4);
});

test.each([
  ['a deviate', deviate, 0, 1],
  ['few goals', (random) => drawCount(poisson(0.4), random), 0.4, 0.4],
  ['many goals', (random) => drawCount(poisson(9), random), 9, 9],
])('%s has the right mean and variance', (_, draw, mean, variance) => {
  const random = seededRandom(1);
  const drawn = Array.from({ length: 50_000 }, () => draw(random));
  expect(sum(drawn) / drawn.length).toBeCloseTo(mean, 1);
  expect(sum(drawn.map((value) => (value - mean) ** 2)) / drawn.length / variance).toBeCloseTo(1, 1);
});

test('the forecast favours the stronger club and the home one, and expects goals where there have been many', () => {
  const strengths = fitStrengths(leagueOf('ABCD', ['A 9-0 B', 'C 4-4 D', 'D 2-8 A', 'B 1-7 C']));
  const [win, , loss] = forecastMatch(strengths, { home: 1, away: 0 });
  expect(loss).toBeGreaterThan(10 * win);
  expect(Math.exp(strengths.level)).toBeGreaterThan(3);
  const [home, , away] = forecastMatch(fitStrengths(leagueOf('AB')), { home: 0, away: 1 });
  expect(home).toBeGreaterThan(away);
});

test('a forfeit says nothing of strength', () => {
  const league = leagueOf('AB', ['A 3-0 B']);
  const awarded = { ...league, matches: [{ ...league.matches[0], status: 'awarded' }] };
  expect(fitStrengths(awarded)).toEqual(fitStrengths(leagueOf('AB')));
});

test("an opened table's totals give much the same strengths as its matches", () => {
  const league = afterRound(generatedSeason(12, 3), 11);
  const rows = computeTable(league).rows.map((row) => ({ ...row, restored: 0 }));
  const opened = { ...league, matches: remainingMatches(league), opening: { round: 11, ranked: true, rows } };
  expect(whyNoChances(opened)).toBeNull();
  const fromTotals = fitStrengths(opened).clubs;
  for (const [club, { quality }] of fitStrengths(league).clubs) {
    expect(Math.abs(fromTotals.get(club).quality - quality)).toBeLessThan(0.1);
  }
  const goalless = rows.map((row) => ({ ...row, goalsFor: null, goalsAgainst: null }));
  expect(whyNoChances({ ...opened, opening: { ...opened.opening, rows: goalless } })).toBe('too-few-goals');
});

test('a simulated season is ranked as the real table would rank its results, under any rules', () => {
  fc.assert(
    fc.property(fc.oneof(arbitraryLeague, runIns(8)), (league) => {
      for (const { results, rows } of simulateSeasons(league, 6)) {
        const byKey = new Map(results.map((result) => [pairingKey(result), result]));
        const finished = {
          ...league,
          matches: league.matches.map((each) => byKey.get(pairingKey(each)) ?? each),
        };
        expect(remainingMatches(finished)).toEqual([]);
        expect(results.flatMap(({ score }) => score).every((goals) => goals >= 0 && goals <= 99)).toBe(true);
        expect(rows).toEqual(computeTable(finished).rows);
      }
    }),
  );
});

test('shares add up, stay within the outlook, and are 0 or 1 only where it proves them', () => {
  fc.assert(
    fc.property(runIns(6), (league) => {
      const prospects = [...chancesOf(league).clubs.values()];
      for (const prospect of prospects) {
        const { best, worst } = prospect.range;
        expect(sum(prospect.shares.slice(best - 1, worst))).toBeCloseTo(1, 9);
        const title = chanceOf(prospect, TITLE);
        expect([title === 0, title === 1]).toEqual([best > 1, worst === 1]);
      }
      for (const place of league.clubs.keys()) {
        expect(sum(prospects.map(({ shares }) => shares[place]))).toBeCloseTo(1, 9);
      }
    }),
    { numRuns: 6 },
  );
});

test('what no simulated season had is remote, not impossible', () => {
  const prospect = { range: { best: 1, worst: 3 }, shares: [0, 1, 0] };
  expect(chanceOf(prospect, TITLE)).toBeGreaterThan(0);
  expect(chanceOf(prospect, { first: 1, last: 2 })).toBeLessThan(1);
});

test('the figures depend neither on the order of entry nor on functions that engines round differently', () => {
  const expected = chancesOf(small);
  const spies = ['exp', 'expm1', 'log', 'log2', 'pow', 'sin', 'cos', 'cbrt', 'hypot', 'random'].map((name) =>
    vi.spyOn(Math, name),
  );
  const reordered = chancesOf({
    ...small,
    clubs: small.clubs.toReversed(),
    matches: small.matches.toReversed(),
  });
  const calls = spies.flatMap((spy) => spy.mock.calls);
  vi.restoreAllMocks();
  expect(calls).toEqual([]);
  expect(reordered).toEqual(expected);
});

test('our next match: a win helps, a defeat harms, and the chance lies between', () => {
  const league = sampleLeague('id', 'Liga', '2026-12-20');
  const { clubs, stakes } = chancesOf(league);
  const aim = mainAim(league, clubs.get(league.ourClub));
  const [won, drawn, lost] = stakes.results.map(({ prospect }) => chanceOf(prospect, aim));
  const now = chanceOf(clubs.get(league.ourClub), aim);
  expect([stakes.match.round, aim.kind]).toEqual([10, 'promoted']);
  expect([won > now, now > lost, won > drawn, drawn > lost]).toEqual([true, true, true, true]);
});

test('a result that would settle the title is given as certain', () => {
  const league = leagueOf('ABC', ['A 1-0 C', 'C 0-1 A', 'B 1-0 C', 'C 0-1 B', 'A 1-1 B', 'B - A'], {
    ourClub: 0,
  });
  const titles = chancesOf(league).stakes.results.map(({ prospect }) => chanceOf(prospect, TITLE));
  expect([titles[0], titles[2]]).toEqual([1, 0]);
});

test('there is no estimate before the fifth round or after the last', () => {
  const season = generatedSeason(6, 1);
  expect([4, 5, 10].map((round) => whyNoChances(afterRound(season, round)))).toEqual([
    'too-early',
    null,
    'season-over',
  ]);
});

test('the aims are the title and the zones that the league has', () => {
  expect(aimsOf(small).map(({ first, last }) => [first, last])).toEqual([
    [1, 1],
    [1, 2],
    [6, 6],
  ]);
  expect(aimsOf(leagueOf('AB'))).toEqual([TITLE]);
});

test.each([
  ['promoted', [0.1, 0.2, 0.3, 0.3, 0.1, 0], 1, 6],
  ['title', [0.6, 0.39, 0.01, 0, 0, 0], 1, 6],
  ['relegated', [0, 0, 0.1, 0.3, 0.4, 0.2], 1, 6],
  [undefined, [0, 0.001, 0.5, 0.499, 0, 0], 2, 5],
  [undefined, [1, 0, 0, 0, 0, 0], 1, 1],
])('our club is first shown %s, for shares of %j', (kind, shares, best, worst) => {
  const clubs = new Map([[small.ourClub, { range: { best, worst }, shares }]]);
  expect(firstAim(small, { clubs })?.kind).toBe(kind);
});

test('with no club of ours, the first aim is the highest one still open', () => {
  const clubs = new Map([
    [0, { range: { best: 1, worst: 1 }, shares: [1, 0, 0] }],
    [1, { range: { best: 2, worst: 3 }, shares: [0, 0.5, 0.5] }],
  ]);
  expect(firstAim({ ...small, ourClub: null }, { clubs }).kind).toBe('promoted');
});

test('a league of over 12,000 matches gets no chances, and is told why', () => {
  const league = leagueOf('AB', ['1: A - B']);
  const withMatches = (count) => ({ ...league, matches: Array(count).fill(league.matches[0]) });
  expect([12_000, 12_001].map(withMatches).map(whyNoChances)).toEqual(['too-early', 'too-large']);
});
