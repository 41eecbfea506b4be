import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bracketOf, clubOn } from '../../../src/core/league/cup/bracket';
import { drawCup } from '../../../src/core/league/cup/draw';
import { enterOutcome } from '../../../src/core/league/cup/entry';
import { matchOfLeg } from '../../../src/core/league/cup/fixtures';
import { hasTournamentDay } from '../../../src/core/league/day/has-day';
import { layOut, matchesToLayOut, orderDay, withDay } from '../../../src/core/league/day/lay-out';
import { dayMatches } from '../../../src/core/league/day/schedule';
import { generateFixtures } from '../../../src/core/league/fixtures';
import { createLeague } from '../../../src/core/league/league';
import { putMatches } from '../../../src/core/league/matches';
import { createDayForm } from '../../../src/state/league/entry/day-form';
import { secretaryOf } from '../../state/league/secretary';

const clubsOf = (count) =>
  createLeague(
    'day',
    'Day',
    Array.from({ length: count }, (_, index) => `Club ${index}`),
  );
const roundRobin = (count, start = null) => generateFixtures(clubsOf(count), { legs: 1, start, time: null });

function cupOf(count, groups, rules = {}) {
  const drawn = drawCup(clubsOf(count), { order: 'listed', groups, isDrawnAfresh: false }, Math.random);
  return { ...drawn, cup: { ...drawn.cup, ...rules } };
}

const TIMES = {
  date: '2027-07-10',
  start: '00:00',
  length: 1,
  pause: 0,
  pitchName: (pitch) => `Pitch ${pitch}`,
};

/** The fewest slots, and the fewest times in those that a club plays twice running, by trying every order. */
function bestPossible(pairs, pitches, alwaysRests) {
  const masks = pairs.map(([home, away]) => (1 << home) | (1 << away));
  const choices = [{ matches: 0, clubs: 0, size: 0 }];
  for (const [match, both] of masks.entries())
    for (const { matches, clubs, size } of [...choices])
      if (size < pitches && !(clubs & both))
        choices.push({ matches: matches | (1 << match), clubs: clubs | both, size: size + 1 });
  let states = [{ done: 0, last: 0, running: 0 }];
  for (let slots = 1; ; slots++) {
    const next = new Map();
    for (const { done, last, running } of states)
      for (const { matches, clubs } of choices) {
        if (matches & done || (alwaysRests && clubs & last)) continue;
        const state = {
          done: done | matches,
          last: clubs,
          running: running + (clubs & last).toString(2).replaceAll('0', '').length,
        };
        const key = state.done * 256 + clubs;
        if (!(next.get(key)?.running <= state.running)) next.set(key, state);
      }
    states = [...next.values()];
    const whole = states.filter(({ done }) => done === 2 ** pairs.length - 1);
    if (whole.length > 0) return [slots, Math.min(...whole.map(({ running }) => running))];
  }
}

function expectBest(matches, pitches, alwaysRests) {
  const { slots, twiceRunning } = orderDay(matches, { pitches, alwaysRests });
  const pairs = matches.map(({ home, away }) => [clubOn(home), clubOn(away)]);
  expect([Math.max(...slots) + 1, twiceRunning]).toEqual(bestPossible(pairs, pitches, alwaysRests));
}

test.each([
  [3, 1],
  [4, 1],
  [4, 2],
  [5, 1],
  [5, 2],
])('%i clubs on %i pitches get the best day that there is', (clubs, pitches) => {
  for (const alwaysRests of [false, true])
    expectBest(matchesToLayOut(roundRobin(clubs), 'all'), pitches, alwaysRests);
});

test('so do any few matches', () => {
  const some = fc.subarray(matchesToLayOut(roundRobin(7), 'all'), {
    minLength: 1,
    maxLength: 10,
    size: 'max',
  });
  fc.assert(fc.property(some, fc.integer({ min: 1, max: 3 }), fc.boolean(), expectBest), {
    numRuns: Number(process.env.SEQUENCES ?? 30),
  });
});

test('whatever the results turn out to be, nobody plays twice at once or before qualifying', () => {
  const groups = fc.option(
    fc.record({
      count: fc.integer({ min: 2, max: 3 }),
      legs: fc.constant(1),
      topOfEach: fc.integer({ min: 1, max: 2 }),
      bestThirds: fc.nat(1),
    }),
  );
  const rules = fc.record(
    { thirdPlace: fc.constant(true), twoLegs: fc.constant({ 0: true }) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(
      fc.integer({ min: 9, max: 12 }),
      groups,
      rules,
      fc.integer({ min: 1, max: 4 }),
      fc.boolean(),
      (count, plan, more, pitches, alwaysRests) => {
        const drawn = cupOf(count, plan, more);
        let league = withDay(
          drawn,
          layOut(orderDay(matchesToLayOut(drawn, 'all'), { pitches, alwaysRests }), TIMES),
        );
        const minuteOf = ({ time }) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
        const places = dayMatches(league).map(({ time, ground }) => `${time} ${ground}`);
        expect(new Set(places).size).toBe(places.length);
        expect(new Set(dayMatches(league).map(({ ground }) => ground)).size).toBeLessThanOrEqual(pitches);

        for (let minute = 0, last = []; matchesToLayOut(league, 'all').length > 0; minute++) {
          const due = matchesToLayOut(league, 'all').filter((match) => minuteOf(match) === minute);
          const clubs = due.flatMap(({ home, away }) => [clubOn(home), clubOn(away)]);
          expect(clubs).not.toContain(null);
          expect(new Set([...clubs, ...(alwaysRests ? last : [])]).size).toBe(
            clubs.length + (alwaysRests ? last.length : 0),
          );
          for (const { home, away, match, knockout } of due) {
            // No two clubs end level, in a group or among the thirds.
            const outcome = {
              status: 'played',
              score: [home, away].map((side) => (clubOn(side) * (clubOn(side) + 1)) / 2),
            };
            league = knockout
              ? enterOutcome(league, matchOfLeg(knockout.leg), outcome)
              : putMatches(league, [{ ...match, ...outcome }]);
          }
          last = clubs;
        }
        expect(bracketOf(league).champion).not.toBeNull();
      },
    ),
    { numRuns: 12 },
  );
});

test('the final is last, after the match for third place', () => {
  const { matches, slots } = orderDay(matchesToLayOut(cupOf(4, null, { thirdPlace: true }), 'all'), {
    pitches: 2,
    alwaysRests: false,
  });
  expect([matches.map(({ knockout }) => knockout.tie.stage), slots]).toEqual([
    [0, 0, 49, 1],
    [0, 0, 1, 2],
  ]);
});

const search = async ({ matches, rules }) => structuredClone(orderDay(matches, rules));

async function formFor(league) {
  const { app, own } = await secretaryOf(league);
  const form = createDayForm(app, own, TIMES.pitchName, search);
  await form.searched();
  return { own, form };
}

test('times follow from the start, the length and the break, and a played match keeps its own', async () => {
  const league = roundRobin(4);
  const { own, form } = await formFor(
    putMatches(league, [{ ...league.matches[0], status: 'played', score: [1, 0] }]),
  );
  [form.start.value, form.length.value, form.pause.value, form.pitches.value] = ['14:30', '25', '10', 2];
  await form.searched();
  expect([hasTournamentDay(own.league), form.preview.value.value.end, await form.save()]).toEqual([
    false,
    '16:05',
    'saved',
  ]);
  expect([...new Set(own.league.matches.map(({ time }) => time))].sort()).toEqual([
    '14:30',
    '15:05',
    '15:40',
    null,
  ]);
  expect(hasTournamentDay(own.league)).toBe(true);
});

test('saving waits for the latest search, and stores nothing if the form is closed meanwhile', async () => {
  const { own, form } = await formFor(roundRobin(4));
  form.pitches.value = 3;
  form.pitches.value = 2;
  expect([form.isSearching.value, await form.save()]).toEqual([true, 'saved']);
  expect(new Set(own.league.matches.map(({ ground }) => ground))).toEqual(new Set(['Pitch 1', 'Pitch 2']));

  const { league } = own;
  [form.pitches.value, form.mayReplace.value] = [1, true];
  const saving = form.save();
  form.close();
  expect([await saving, own.league]).toEqual(['refused', league]);
});

test('dates that are already set are replaced only when the user agrees', async () => {
  const { own, form } = await formFor(roundRobin(4, '2027-07-03'));
  expect([form.date.value, form.preview.value.value.replaced, await form.save()]).toEqual([
    '2027-07-03',
    4,
    'refused',
  ]);
  form.mayReplace.value = true;
  expect([await form.save(), new Set(own.league.matches.map(({ date }) => date)).size]).toEqual(['saved', 1]);
});

test.each([
  ['start', '23:00', 'past-midnight'],
  ['start', '', 'start'],
  ['length', '0', 'length'],
  ['pause', '2,5', 'pause'],
  ['date', '', 'date'],
])('%s %j is refused', async (field, typed, problem) => {
  const { form } = await formFor(roundRobin(4));
  form[field].value = typed;
  expect([form.preview.value.problem, await form.save()]).toEqual([problem, 'refused']);
});

test('a day is offered again as it was, and a knockout laid out by itself waits for the groups', async () => {
  const { app, own } = await secretaryOf(cupOf(6, { count: 2, topOfEach: 2, bestThirds: 0, legs: 1 }));
  const groups = createDayForm(app, own, TIMES.pitchName, search);
  [groups.part.value, groups.length.value, groups.pitches.value] = ['groups', '35', 2];
  await groups.save();
  const knockout = createDayForm(app, own, TIMES.pitchName, search);
  knockout.part.value = 'knockout';
  expect([knockout.length.value, knockout.preview.value.problem, await knockout.save()]).toEqual([
    '35',
    'before-groups',
    'refused',
  ]);
  knockout.start.value = '10:54';
  expect(knockout.preview.value.problem).toBe('before-groups');
  knockout.start.value = '10:55';
  expect(await knockout.save()).toBe('saved');
});
