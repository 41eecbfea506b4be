import { expect, test, vi } from 'vitest';
import { clubsWithTooMany } from '../../../src/core/league/brought-forward';
import { saveRound } from '../../../src/core/league/entry/round-entry';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { involves, meetingKey, pairKey } from '../../../src/core/league/league';
import { asListed } from '../../../src/core/league/reconcile/results/incoming';
import { computeTable } from '../../../src/core/league/table';
import { createRoundEntry } from '../../../src/state/league/entry/round-typing';
import { createReview } from '../../../src/state/league/import/review';
import {
  imported,
  leagueOf,
  lines,
  listed,
  logImport,
  resultsImport,
  tableImport,
} from '../../core/league/build';
import { seededRandom } from '../../generated-season';
import { secretaryOf } from './secretary';

const NAMES = 'ABCDEFGHIJKLMN';
const figures = (league) => lines(league).sort();

/** A season of 4 to 14 clubs, whose table is opened with up to two matches played early and up to two postponed. */
function seasonOf(seed) {
  const random = seededRandom(seed * 7919);
  const upTo = (limit) => Math.floor(random() * limit);
  const size = 4 + (seed % 11);
  const drawn = generateFixtures(leagueOf(NAMES.slice(0, size)), { legs: 2, start: null, time: null });
  const all = drawn.matches.map((match) => ({ ...match, status: 'played', score: [upTo(5), upTo(5)] }));
  const rounds = all.at(-1).round;
  const [after, near] = [2 + upTo(rounds - 4), Math.min(4, size - 2)];
  const pick = (first, last) => {
    const matches = all.filter(({ round }) => round >= first && round <= last);
    return [...new Set(Array.from({ length: upTo(3) }, () => matches[upTo(matches.length)]))];
  };
  const [early, late] = [pick(after + 1, after + near), pick(after - near + 1, after)];
  const held = all.filter(
    (match) => (match.round <= after && !late.includes(match)) || early.includes(match),
  );
  const weeks = Array.from({ length: rounds - after }, (_, week) =>
    all.filter(({ round }) => round === after + 1 + week),
  );
  for (const match of late) weeks.splice(upTo(5), 0, [match]);

  // A bye or a postponement can make up for an early match, and leave figures that a regular season has too.
  const played = drawn.clubs.map(({ id }) => held.filter((match) => involves(match, id)).length);
  const most = after - (size % 2) * Math.floor(after / size);
  const lead = played.reduce((sum, count) => sum + Math.max(0, count - most), 0);
  const isLevel =
    Math.max(...played) - Math.min(...played) <= size % 2 && held.length % Math.floor(size / 2) === 0;
  const shows = early.length === 0 || (!isLevel && lead > 2 * (early.length - 1));
  const withResults = (matches) => ({ ...drawn, matches: [...new Set(matches)] });
  const opened = (base) => imported(tableImport(withResults(held)), base, { choice: 'theirs' }).league;
  return { drawn, held, weeks, late, shows, withResults, opened };
}

/** The secretary knows which matches the table had, and says so only when asked. */
function pasting(label) {
  return (league, week, isHeld) => {
    const texts = week.map((m) => `${label(m)}${NAMES[m.home]} ${m.score.join('-')} ${NAMES[m.away]}`);
    const source = resultsImport(listed(...texts));
    const review = createReview(
      () => source,
      () => league,
      () => ({ id: 'new' }),
    );
    const { uncertain } = review.reconciled.value.list;
    review.counted.value = new Map(uncertain.map((match) => [meetingKey(match), isHeld(match)]));
    if (review.obstacle())
      review.earlier.value = review.reconciled.value.doubt.matches.every(isHeld)
        ? 'in-opening'
        : 'played-late';
    return review.applyTo(league);
  };
}

function typing(league, week, isHeld) {
  const draft = week.map(({ round, home, away, score }) => ({ round, home, away, goals: score.map(String) }));
  return saveRound(league, draft, week[0].round, false, isHeld).value ?? league;
}

/** The league after each week, beside the true one. */
function* weeksOf({ held, weeks, withResults }, opened, enter) {
  let [league, played] = [opened, held];
  for (const week of weeks) {
    const isHeld = (result) =>
      week.some((match) => pairKey(match) === pairKey(result) && held.includes(match));
    [league, played] = [enter(league, week, isHeld), [...played, ...week]];
    yield [league, withResults(played)];
  }
}

const SEASONS = Array.from({ length: Number(process.env.SEASONS ?? 66) }, (_, seed) => [
  seed,
  seasonOf(seed + 1),
]);

test.each([
  ['typed', typing, false],
  ['typed into fixtures', typing, true],
  ['pasted under their rounds', pasting(({ round }) => `${round}: `), false],
  ['pasted with no rounds', pasting(() => ''), false],
])('after a table that shows early matches, results that are %s count once', (way, enter, hasFixtures) => {
  const isNumbered = !way.endsWith('no rounds');
  for (const [seed, season] of SEASONS.filter(([, { shows }]) => shows)) {
    // With no round, a late result that comes alone may be the pair's other meeting, whatever the table.
    const weeks = season.weeks.filter(([match]) => isNumbered || !season.late.includes(match));
    const opened = season.opened(hasFixtures ? season.drawn : season.withResults([]));
    for (const [league, truth] of weeksOf({ ...season, weeks: weeks.slice(0, 7) }, opened, enter)) {
      expect(figures(league), `season ${seed}`).toEqual(figures(truth));
      if (isNumbered) expect(clubsWithTooMany(league), `season ${seed}`).toEqual([]);
    }
  }
});

test('a club left with one match too many, by a table that showed nothing, is named by the end of the season', () => {
  for (const [seed, season] of SEASONS.filter(([, { shows }]) => !shows)) {
    const [league, truth] = [...weeksOf(season, season.opened(season.withResults([])), typing)].at(-1);
    const due = computeTable(truth).rows[0].played;
    const over = computeTable(league).rows.flatMap(({ club, played }) => (played > due ? club : []));
    expect(clubsWithTooMany(league).sort(), `season ${seed}`).toEqual(over.sort());
  }
});

test('a whole history over such a table gives the true one, unasked', () => {
  for (const [seed, { held, weeks, withResults, opened }] of SEASONS) {
    const truth = withResults([...held, ...weeks.slice(0, 3).flat()]);
    for (const source of [logImport(truth), resultsImport(asListed(truth))]) {
      const { league, doubt, list } = imported(source, opened(withResults([])));
      expect([figures(league), doubt, list?.uncertain ?? []], `season ${seed}`).toEqual([
        figures(truth),
        null,
        [],
      ]);
    }
  }
});

const PLAYED = ['1: A 1-0 B', '1: C 1-0 D', '2: E 1-0 A', '2: B 1-0 C', '4: A 2-2 C'];
const TABLE = leagueOf('ABCDE', PLAYED);
const opened = () => imported(tableImport(TABLE), leagueOf('ABCDE')).league;

test('a pasted result that may have been played early is not imported until the user answers', () => {
  const [source, league] = [resultsImport(listed('4: A 2-2 C')), opened()];
  const review = createReview(
    () => source,
    () => league,
    () => ({ id: 'new' }),
  );
  expect([review.obstacle(), review.applyTo(league)]).toEqual(['doubt', null]);
  review.counted.value = new Map([['4:0:2', true]]);
  expect(figures(review.applyTo(league))).toEqual(figures(TABLE));
});

test('the table of the same page answers for the user', () => {
  const source = {
    ...resultsImport(listed('4: A 2-2 C', '4: B 1-0 D')),
    official: tableImport(leagueOf('ABCDE', [...PLAYED, '4: B 1-0 D'])),
  };
  const { list, league, official } = imported(source, opened());
  expect([list.uncertain, official.mismatches, league.matches.map(({ inOpening }) => inOpening)]).toEqual([
    [],
    [],
    [true, undefined],
  ]);
});

test('a typed one is not saved until then, and stays typed', async () => {
  const { own } = await secretaryOf(opened());
  const entry = createRoundEntry(own, 4);
  entry.type(0, 2, ['2', '2']);
  expect([await entry.save({ counted: async () => null }), own.league.matches]).toEqual(['not-stored', []]);
  const counted = vi.fn(async () => new Map([['4:0:2', true]]));
  expect([await entry.save({ counted }), figures(own.league)]).toEqual(['saved', figures(TABLE)]);
  expect(counted.mock.calls).toMatchObject([[[{ round: 4, home: 0, away: 2 }]]]);
});

test.each([
  ['a postponed match', ['1: A 1-0 B', '1: C 1-0 D', '1: E 1-0 F'], 1, 'GH'],
  ['an early match', ['1: A 1-0 B', '1: C 1-0 D', '1: E 1-0 F', '1: G 1-0 H', '4: A 1-0 C'], 2, 'ABCDEFGH'],
])(
  'after a table with %s, only the clubs that may still play in its last round can be paired',
  async (_, played, round, free) => {
    const clubs = 'ABCDEFGH';
    const { own } = await secretaryOf(imported(tableImport(leagueOf(clubs, played)), leagueOf(clubs)).league);
    expect(
      createRoundEntry(own, round)
        .free.value.map((club) => clubs[club])
        .join(''),
    ).toBe(free);
  },
);
