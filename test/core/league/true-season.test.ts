import fc from 'fast-check';
import { expect, test } from 'vitest';
import { saveRound } from '../../../src/core/league/entry/round-entry';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { outstandingMatches, roundToEnter } from '../../../src/core/league/next-round';
import { likelyTarget } from '../../../src/core/league/reconcile/choose-league';
import { asListed } from '../../../src/core/league/reconcile/results/incoming';
import { seededRandom } from '../../generated-season';
import { imported, leagueOf, lines, listed, logImport, resultsImport as results, tableImport } from './build';

const plan = (source, held, earlier) => imported(source, held, { earlier });
const ticked = (source, held) => imported(source, held, { choice: 'theirs' });
const figures = (league) => lines(league).sort();
const UNPLAYED = { status: 'scheduled', score: null };

/** A season, and how it stood after any round with some of its matches still postponed. */
function trueSeason(letters, seed, postponements = 0) {
  const random = seededRandom(seed);
  const fixtures = generateFixtures(leagueOf(letters), { legs: 2, start: null, time: null });
  const goals = () => Math.floor(random() * 5);
  const matches = fixtures.matches.map((match) => ({
    ...match,
    status: 'played',
    score: [goals(), goals()],
  }));
  const early = matches.filter(({ round }) => round <= 4);
  const late = new Set(
    Array.from({ length: postponements }, () => early[Math.floor(random() * early.length)]),
  );
  const after = (last, { hasLate = true, hasFixtures = false } = {}) => {
    const isPlayed = (match) => match.round <= last && (hasLate || !late.has(match));
    return {
      ...fixtures,
      matches: matches.flatMap((match) =>
        isPlayed(match) ? match : hasFixtures ? { ...match, ...UNPLAYED } : [],
      ),
    };
  };
  return { after, late };
}

const seasons = fc
  .tuple(
    fc.constantFrom('ABCDEFGH', 'ABCDEFGHI', 'ABCDEFGHIJKL'),
    fc.integer({ min: 1, max: 1e9 }),
    fc.nat(3),
  )
  .map(([letters, seed, postponements]) => trueSeason(letters, seed, postponements));
const many = { numRuns: 300 };

test('a whole history over a table with games in hand gives the true table, unasked', () => {
  fc.assert(
    fc.property(seasons, fc.boolean(), ({ after }, asLog) => {
      const held = plan(tableImport(after(5, { hasLate: false })), null).league;
      const { league, doubt, list } = plan(asLog ? logImport(after(6)) : results(asListed(after(6))), held);
      expect([figures(league), doubt, list?.refusals ?? []]).toEqual([figures(after(6)), null, []]);
    }),
    many,
  );
});

test('a table ahead of a league with fixtures, then the results in between, counts each once', () => {
  fc.assert(
    fc.property(seasons, ({ after }) => {
      const held = ticked(
        tableImport(after(5, { hasLate: false })),
        after(1, { hasLate: false, hasFixtures: true }),
      ).league;
      expect(figures(held)).toEqual(figures(after(5, { hasLate: false })));
      const { league } = plan(results(asListed(after(6))), held);
      expect([figures(league), outstandingMatches(league)]).toEqual([figures(after(6)), []]);
    }),
    many,
  );
});

test('one old round pasted again never adds to the table unasked', () => {
  fc.assert(
    fc.property(seasons, fc.integer({ min: 1, max: 5 }), ({ after }, round) => {
      const then = after(5, { hasLate: false });
      const held = plan(tableImport(then), null).league;
      const list = results(asListed(then).filter((match) => match.round === round));
      const { league, doubt, list: merged } = plan(list, held);
      if (!doubt && merged.uncertain.length === 0) expect(figures(league)).toEqual(figures(then));
      expect(figures(plan(list, held, 'in-opening').league)).toEqual(figures(then));
    }),
    many,
  );
});

test('a postponed match pasted alone is counted', () => {
  fc.assert(
    fc.property(seasons, ({ after, late }) => {
      let league = plan(tableImport(after(5, { hasLate: false })), null).league;
      for (const match of late)
        league = plan(results(asListed({ ...after(0), matches: [match] })), league).league;
      expect(figures(league)).toEqual(figures(after(5)));
    }),
    many,
  );
});

const { after } = trueSeason('ABCDEFGHIJKL', 7);
const inRound = (round) => asListed(after(round)).filter((match) => match.round === round);

test('after a table saved on Saturday, Sunday’s results count, and the whole round is asked about', () => {
  const saturday = { ...after(6), matches: after(6).matches.slice(0, 31) };
  const held = plan(tableImport(saturday), null).league;
  expect(roundToEnter(held)).toBe(6);
  expect(figures(plan(results(inRound(6).slice(1)), held).league)).toEqual(figures(after(6)));
  expect(plan(results(inRound(6)), held).doubt.answer).toBeNull();
  expect(figures(plan(results(inRound(6)), held, 'played-late').league)).toEqual(figures(after(6)));
});

test.each([1, 2, 5])('a season with no rounds is not added on top of its table after round %i', (round) => {
  const list = asListed(after(round + 1)).map((match) => ({ ...match, round: null }));
  const held = plan(tableImport(after(round)), null).league;
  expect(figures(plan(results(list), held).league)).toEqual(figures(after(round + 1)));
  expect(figures(plan(results(list.slice(-6)), held).league)).toEqual(figures(after(round + 1)));
});

test('a log that began from later totals brings them, once', () => {
  const log = logImport(plan(results(inRound(8)), plan(tableImport(after(7)), null).league).league);
  const { league } = plan(log, after(5, { hasFixtures: true }));
  expect([figures(league), outstandingMatches(league)]).toEqual([figures(after(8)), []]);
  expect(plan(log, league).league).toBe(league);
});

test('a typed result cannot be late for clubs with no game in hand', () => {
  const held = plan(tableImport(after(4)), after(0)).league;
  const typed = after(1).matches.map(({ round, home, away, score }) => ({
    round,
    home,
    away,
    goals: score.map(String),
  }));
  expect(figures(saveRound(held, typed, 1, false).value)).toEqual(figures(after(4)));
});

test('a table that differs only in points keeps the earlier tables, and one note a club', () => {
  const held = plan(results(inRound(4)), plan(tableImport(after(3)), null).league).league;
  const ruling = { club: 0, points: -1, origin: 'ruling', reason: '', round: 0 };
  const punished = ticked(tableImport({ ...after(4), adjustments: [ruling] }), held).league;
  expect([punished.opening.round, punished.adjustments.length]).toEqual([3, 1]);
  expect(ticked(tableImport(after(4)), punished).league.adjustments).toEqual([]);
});

test('a ruling changed on appeal replaces the old one, if ticked, and is never added to it', () => {
  const ruled = (points) => ({
    ...after(2),
    adjustments: [{ club: 0, points, origin: 'ruling', reason: 'Crowd', round: 2 }],
  });
  expect(plan(logImport(ruled(-1)), ruled(-3)).league.adjustments).toEqual(ruled(-3).adjustments);
  expect(ticked(logImport(ruled(-1)), ruled(-3)).league.adjustments).toEqual(ruled(-1).adjustments);
});

test.each([
  ['repeated', [], ['A 2-1 B', 'C 0-0 D', 'A 2-1 B']],
  ['other-round', ['1: A 1-0 B'], ['7: A 1-0 B']],
])('a line that may count twice is reported as %s', (reason, held, list) => {
  expect(plan(results(listed(...list)), leagueOf('ABCD', held)).list.refusals).toMatchObject([{ reason }]);
});

test('a log as far on as the league gives its own table, whatever totals were held and whatever it corrects, once ticked', () => {
  fc.assert(
    fc.property(seasons, fc.boolean(), ({ after }, viaAheadTable) => {
      const start = plan(tableImport(after(1, { hasLate: false })), null).league;
      const later = asListed(after(5)).filter(({ round }) => round > 1);
      const first = plan(results(later), start, 'played-late').league;
      const corrected = ticked(
        results(later.slice(0, 1).map((match) => ({ ...match, score: [9, 9] }))),
        first,
      ).league;
      const stale = ticked(
        tableImport(first),
        viaAheadTable ? plan(logImport(start), null).league : null,
      ).league;
      expect(figures(ticked(logImport(corrected), stale).league)).toEqual(figures(corrected));
      expect(figures(plan(logImport(corrected), stale).league)).toEqual(figures(stale));
    }),
  );
});

test('one’s own table from before a correction or a ruling cannot undo it', () => {
  const held = plan(results(inRound(4)), plan(tableImport(after(3)), null).league).league;
  const corrected = ticked(results([{ ...inRound(4)[0], score: [9, 9] }]), held).league;
  expect(plan(tableImport(held), corrected).league).toBe(corrected);
  const punished = {
    ...held,
    adjustments: [{ club: 0, points: -2, origin: 'ruling', reason: '', round: 4 }],
  };
  expect(plan(tableImport(held), punished)).toMatchObject({
    league: punished,
    table: { verdict: 'older' },
  });
});

test('last season’s files go to last season, though this one is on screen', () => {
  const leagues = [{ league: trueSeason('ABCDEFGHIJKL', 8).after(2) }, { league: after(22) }];
  for (const source of [tableImport(after(22)), logImport(after(22)), results(inRound(3))]) {
    expect(likelyTarget(source, leagues)).toBe(leagues[1]);
  }
});
