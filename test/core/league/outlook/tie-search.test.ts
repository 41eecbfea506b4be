import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remainingMatches } from '../../../../src/core/league/counted-matches';
import { putMatches } from '../../../../src/core/league/matches';
import { certainty } from '../../../../src/core/league/outlook/certainty';
import { computeOutlook, outlookOnPoints, rangeGiven } from '../../../../src/core/league/outlook/outlook';
import { PRESETS } from '../../../../src/core/league/presets';
import { computeTable } from '../../../../src/core/league/table';
import { afterRound, generatedSeason } from '../../../generated-season';
import { runIns } from '../../../run-ins';
import { leagueOf } from '../build';

const scores = (text) => text.split(' ').map((score) => score.split('-').map(Number));
const EXTREME_SCORES = scores('1-0 99-0 0-0 0-1 0-99');
const MANY_SCORES = [...EXTREME_SCORES, ...scores('3-0 99-98 99-99 0-3 98-99')];

/** Each club's [best, worst] in the real table, a shared position falling either way. */
function tryEveryScore(league, scoresFor) {
  const results = remainingMatches(league).map((match) => ({ ...match, status: 'played' }));
  const finished = putMatches(league, results);
  const found = league.clubs.map(() => [league.clubs.length, 1]);
  function play(index) {
    if (index < results.length) {
      for (const score of scoresFor(results[index], index)) {
        results[index].score = score;
        play(index + 1);
      }
      return;
    }
    const { rows } = computeTable(finished);
    for (const { club, position } of rows) {
      const last = rows.findLastIndex((row) => row.position === position) + 1;
      found[club] = [Math.min(found[club][0], position), Math.max(found[club][1], last)];
    }
  }
  play(0);
  return found;
}

/** A proved end is the true one, and any other is no narrower. */
function expectTrue(range, [best, worst]) {
  expect(range.bestProved ? range.best : Math.max(range.best, best)).toBe(best);
  expect(range.worstProved ? range.worst : Math.min(range.worst, worst)).toBe(worst);
}

test.each([
  ['many scores', 3, MANY_SCORES, 120],
  ['more matches', 5, EXTREME_SCORES, 60],
])('agrees with trying every outcome under the real tie-breaks: %s', (_, left, tried, numRuns) => {
  let [ends, unproved, narrowed] = [0, 0, 0];
  fc.assert(
    fc.property(runIns(left), (league) => {
      const truth = tryEveryScore(league, () => tried);
      const onPoints = outlookOnPoints(league);
      computeOutlook(league).forEach((range, index) => {
        expectTrue(range, truth[range.club]);
        const { win, draw, loss } = league.rules.scoring;
        if (win <= draw || draw <= loss) return;
        ends += 2;
        unproved += !range.bestProved + !range.worstProved;
        narrowed += (range.best > onPoints[index].best) + (range.worst < onPoints[index].worst);
      });
    }),
    { numRuns },
  );
  expect(narrowed).toBeGreaterThan(ends / 50);
  expect(unproved).toBeLessThan(ends / 50);
});

test('out of budget, an end is wider and marked, never wrong', () => {
  fc.assert(
    fc.property(runIns(3), fc.noBias(fc.nat(6_000)), (league, steps) => {
      const truth = tryEveryScore(league, () => EXTREME_SCORES);
      for (const range of computeOutlook(league, steps)) expectTrue(range, truth[range.club]);
    }),
    { numRuns: 150 },
  );
});

test('a range given one result agrees with trying every score of that result', () => {
  fc.assert(
    fc.property(runIns(3), fc.constantFrom(1, 0, -1), (league, result) => {
      const [match] = remainingMatches(league);
      const truth = tryEveryScore(league, (_, index) =>
        MANY_SCORES.filter(([home, away]) => index > 0 || Math.sign(home - away) === result),
      );
      for (const { id } of league.clubs) expectTrue(rangeGiven(league, id, { match, result }), truth[id]);
    }),
    { numRuns: 100 },
  );
});

// A has 12 points and B 9, with a round to go. A won both their meetings.
const LAST_ROUND = ['A 1-0 B', 'B 0-1 A', 'A 1-0 C', 'A 1-0 D', 'D 1-0 A', 'B 5-0 C', 'C 0-5 B', 'B 5-0 D'];
const lastRound = (rules) =>
  leagueOf('ABCD', [...LAST_ROUND, 'C 0-0 D', 'D 0-0 C', '11: C - A', '11: D - B'], { rules });

test('a club three points behind that lost both meetings cannot be champion', () => {
  const league = lastRound(PRESETS.district);
  const [leader, second] = computeOutlook(league);
  expect(certainty(leader, league)).toBe('champions');
  expect(second).toMatchObject({ best: 2, bestProved: true });
});

test('it still can where goal difference comes first', () => {
  expect(computeOutlook(lastRound(PRESETS.england))[1]).toMatchObject({ best: 1, bestProved: true });
});

test('or where a third club can join the tie and turn the mini-table round', () => {
  const played = ['A 1-0 B', 'B 0-1 A', 'B 3-0 C', 'C 0-3 B', 'C 1-0 A', 'A 0-1 C'];
  const league = leagueOf('ABCD', [...played, 'A 1-0 D', 'D 1-0 A', 'D 1-0 B', 'D 1-0 C', 'B - D', 'C - D'], {
    adjustments: [{ club: 3, points: -9, origin: 'ruling', reason: '', round: 0 }],
  });
  expect(computeOutlook(league).find(({ club }) => club === 1)).toMatchObject({ best: 1, bestProved: true });
});

test("an 18-club season's ranges hold the final position, and the last two rounds' are proved", () => {
  const season = generatedSeason(18, 7);
  const final = new Map(computeTable(season).rows.map((row) => [row.club, row.position]));
  for (let round = 26; round < 34; round++) {
    for (const { club, best, worst, bestProved, worstProved } of computeOutlook(afterRound(season, round))) {
      expect(best <= final.get(club) && final.get(club) <= worst).toBe(true);
      if (round >= 32) expect(bestProved && worstProved).toBe(true);
    }
  }
});
