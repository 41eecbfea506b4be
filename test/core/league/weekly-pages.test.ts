import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLeague, UNSCHEDULED } from '../../../src/core/league/league';
import { reconcile } from '../../../src/core/league/reconcile/reconcile';
import { asListed } from '../../../src/core/league/reconcile/results/incoming';
import { lines, tableImport } from './build';

/** A double round robin by the circle method. With an odd number of clubs, one rests each round. */
function season(count, goals) {
  const names = [...'ABCDEFGHIJ'].slice(0, count);
  const size = count + (count % 2);
  const matches = Array.from({ length: 2 * (size - 1) }, (_, round) =>
    Array.from({ length: size / 2 }, (_, at) => {
      const pair = [
        (round + at) % (size - 1),
        at === 0 ? size - 1 : (round + 2 * (size - 1) - at) % (size - 1),
      ];
      const [home, away] = round < size - 1 ? pair : pair.toReversed();
      return { ...UNSCHEDULED, round: round + 1, home, away, status: 'played' };
    }).filter(({ home, away }) => Math.max(home, away) < count),
  )
    .flat()
    .map((match, at) => ({
      ...match,
      score: [goals[at % goals.length], goals[(3 * at + 1) % goals.length]],
    }));
  return { ...createLeague('true', '', names), matches };
}

/** The page of a round, of which only the first so many matches have been played. */
function pageOf(truth, round, played) {
  const own = truth.matches.filter((match) => match.round === round);
  const known = {
    ...truth,
    matches: [...truth.matches.filter((match) => match.round < round), ...own.slice(0, played)],
  };
  const matches = asListed({ ...truth, matches: own }).map((match, at) => ({
    ...match,
    line: at + 1,
    round: null,
    ...(at >= played && { status: 'scheduled', score: null }),
  }));
  return [
    known,
    { kind: 'results', results: { title: null, matches, resting: [] }, official: tableImport(known) },
  ];
}

test('joined in any round and pasted every week, on any day, a league is the official one', () => {
  const seasons = fc.tuple(
    fc.integer({ min: 4, max: 10 }),
    fc.array(fc.nat(4), { minLength: 7, maxLength: 23 }),
  );
  fc.assert(
    fc.property(
      seasons,
      fc.nat(),
      fc.array(fc.nat(5), { minLength: 18, maxLength: 18 }),
      ([count, goals], start, saturdays) => {
        const truth = season(count, goals);
        const rounds = truth.matches.at(-1).round;
        let league = null;
        for (let round = 1 + (start % rounds); round <= rounds; round++) {
          for (const played of [saturdays[round - 1], count]) {
            const [known, page] = pageOf(truth, round, played);
            const next = reconcile(page, league, { id: 'ours' });
            league = next.league;
            expect(next.doubt?.answer).not.toBeNull();
            expect(lines(league).sort()).toEqual(lines(known).sort());
          }
        }
      },
    ),
    { numRuns: 60 },
  );
});
