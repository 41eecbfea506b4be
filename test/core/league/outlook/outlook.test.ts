import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remainingMatches } from '../../../../src/core/league/counted-matches';
import { createLeague, UNPLAYED, UNSCHEDULED } from '../../../../src/core/league/league';
import { computeOutlook, outlookOnPoints } from '../../../../src/core/league/outlook/outlook';
import { computeTable } from '../../../../src/core/league/table';
import { afterRound, generatedSeason } from '../../../generated-season';

const ends = (outlook) => Object.fromEntries(outlook.map(({ club, best, worst }) => [club, [best, worst]]));
const isProved = (range) => range.bestProved && range.worstProved;

function tryEveryOutcome(league) {
  const { win, draw, loss } = league.rules.scoring;
  const { rows } = computeTable(league);
  const rowOf = new Map(rows.map((row) => [row.club, row]));
  const found = Object.fromEntries(rows.map(({ club }) => [club, [rows.length, 1]]));
  const lead = (a, b) => b.withdrawn - a.withdrawn || a.points - b.points;
  function play([match, ...later]) {
    if (!match) {
      for (const row of rows) {
        const range = found[row.club];
        range[0] = Math.min(range[0], 1 + rows.filter((other) => lead(other, row) > 0).length);
        range[1] = Math.max(range[1], rows.filter((other) => lead(other, row) >= 0).length);
      }
      return;
    }
    for (const [home, away] of [
      [win, loss],
      [draw, draw],
      [loss, win],
    ]) {
      rowOf.get(match.home).points += home;
      rowOf.get(match.away).points += away;
      play(later);
      rowOf.get(match.home).points -= home;
      rowOf.get(match.away).points -= away;
    }
  }
  play(remainingMatches(league));
  return found;
}

const points = fc.integer({ min: -2, max: 6 });
const scorings = fc.oneof(
  fc.constantFrom([3, 1, 0], [3, 1, 0], [2, 1, 0], [3, 2, 1], [4, 2, 1]),
  fc.tuple(points, points, points),
);
const withdrawals = fc.option(
  fc.record({ matches: fc.constantFrom('void', 'awarded'), fromRound: fc.integer({ min: 1, max: 14 }) }),
  { freq: 2 },
);
const smallLeagues = fc
  .tuple(
    fc.constantFrom(2, 4, 4, 6, 6, 8),
    fc.nat(9_999),
    scorings,
    fc.tuple(withdrawals, withdrawals),
    fc.boolean(),
  )
  .chain(([size, seed, [win, draw, loss], withdrawn, anyWithdraw]) => {
    const season = generatedSeason(size, seed);
    const count = season.matches.length;
    return fc
      .subarray(season.matches, { minLength: Math.min(count, 1 + (seed % 8)), maxLength: Math.min(count, 8) })
      .map((open) => ({
        ...season,
        rules: { ...season.rules, scoring: { win, draw, loss } },
        clubs: season.clubs.map((club) => ({
          ...club,
          withdrawal: (anyWithdraw && size > 2 && withdrawn[club.id]) || null,
        })),
        adjustments: [{ club: 0, points: -(seed % 4), origin: 'ruling', reason: '', round: 0 }],
        matches: season.matches.map((match) => (open.includes(match) ? { ...match, ...UNPLAYED } : match)),
      }));
  })
  .filter((league) => remainingMatches(league).length > 0);

test('on points, agrees with trying every outcome, under any scoring', () => {
  fc.assert(
    fc.property(smallLeagues, (league) => {
      const outlook = outlookOnPoints(league);
      expect(ends(outlook)).toEqual(tryEveryOutcome(league));
      expect(outlook.every(isProved)).toBe(true);
    }),
    { numRuns: 600 },
  );
});

test('out of budget, an end is wider and marked, never wrong', () => {
  let unproved = 0;
  fc.assert(
    fc.property(smallLeagues, fc.nat(300), (league, steps) => {
      const exact = ends(outlookOnPoints(league));
      for (const range of outlookOnPoints(league, steps)) {
        const [best, worst] = exact[range.club];
        expect(range.bestProved ? range.best === best : range.best <= best).toBe(true);
        expect(range.worstProved ? range.worst === worst : range.worst >= worst).toBe(true);
        if (!isProved(range)) unproved++;
      }
    }),
    { numRuns: 400 },
  );
  expect(unproved).toBeGreaterThan(50);
});

test("an 18-club season's ranges on points are proved, only narrow, and hold the final position", () => {
  const season = generatedSeason(18, 7);
  let before = Object.fromEntries(season.clubs.map(({ id }) => [id, [1, 18]]));
  for (let round = 0; round <= 34; round++) {
    const outlook = outlookOnPoints(afterRound(season, round));
    expect(outlook.every(isProved)).toBe(true);
    expect(
      outlook.filter(({ club, best, worst }) => best < before[club][0] || worst > before[club][1]),
    ).toEqual([]);
    before = ends(outlook);
  }
  expect(before).toEqual(
    Object.fromEntries(computeTable(season).rows.map((row) => [row.club, [row.position, row.position]])),
  );
});

test('sees that rivals who still meet cannot both stay behind', () => {
  const league = createLeague('id', 'Liga', ['A', 'B', 'C']);
  const match = (round, home, away, outcome) => ({ round, home, away, ...UNSCHEDULED, ...outcome });
  const drawn = { status: 'played', score: [0, 0] };
  const outlook = outlookOnPoints({
    ...league,
    rules: { ...league.rules, legs: 1 },
    adjustments: [{ club: 0, points: -1, origin: 'ruling', reason: '', round: 0 }],
    matches: [match(1, 0, 1, drawn), match(2, 0, 2, drawn), match(3, 1, 2, UNPLAYED)],
  });
  expect(ends(outlook)).toEqual({ 0: [2, 3], 1: [1, 3], 2: [1, 3] });
});

test('there is no outlook while a fixture is missing', () => {
  const season = generatedSeason(6, 1);
  expect(computeOutlook({ ...season, matches: season.matches.slice(1) })).toBeNull();
  expect(computeOutlook({ ...season, matches: [] })).toBeNull();
});
