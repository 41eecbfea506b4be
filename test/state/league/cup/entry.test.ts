import { expect, test, vi } from 'vitest';
import { bracketOf } from '../../../../src/core/league/cup/bracket';
import { withCupFixtures } from '../../../../src/core/league/cup/fixtures';
import { unsavedRounds } from '../../../../src/core/league/entry/round-entry';
import { createLeague } from '../../../../src/core/league/league';
import { createCupMatchEntry } from '../../../../src/state/league/cup/match-entry';
import { createPlanForm } from '../../../../src/state/league/cup/plan-form';
import { createCupRoundEntry } from '../../../../src/state/league/cup/round-typing';
import { createSettling } from '../../../../src/state/league/cup/settling';
import { cupOf, play, stagesOf } from '../../../core/league/cup/build';
import { secretaryOf } from '../secretary';

const answers = (outcome = null, agrees = false) => ({
  howSettled: vi.fn(async () => outcome),
  mayChangeLater: vi.fn(async () => agrees),
});

async function typing(cup, round, ...scores) {
  const { own } = await secretaryOf(cup);
  const entry = createCupRoundEntry(own, round);
  for (const [at, score] of scores.entries()) {
    const { home, away } = entry.rows.value[at];
    entry.type(home, away, score.split('-'));
  }
  return { own, entry };
}

test('a level tie is asked about, and the round with its answer is one step to undo', async () => {
  const { own, entry } = await typing(cupOf(4), 101, '2-0', '1-1');
  expect(await entry.save(answers())).toBe('not-stored');
  expect([own.league.matches, entry.rows.value[1].goals]).toEqual([[], ['1', '1']]);
  expect(await entry.save(answers({ status: 'played', score: [1, 2], extraTime: true }))).toBe('saved');
  expect([stagesOf(own.league)[1], own.draft.matches.value]).toEqual([['A v D'], []]);
  await own.undo();
  expect(own.league.matches).toEqual([]);
});

test('a drawn first leg, a draw in a group and half a score ask nothing', async () => {
  const questions = answers();
  for (const [cup, round] of [
    [cupOf(4, { twoLegs: { 0: true } }), 101],
    [cupOf(8, { groups: { count: 2, topOfEach: 2 } }), 1],
  ])
    expect(await (await typing(cup, round, '1-1')).entry.save(questions)).toBe('saved');
  expect(await (await typing(cupOf(4), 101, '1-')).entry.save(questions)).toMatchObject({
    code: 'half-score',
  });
  expect(questions.howSettled).not.toHaveBeenCalled();
});

test('a corrected first leg that levels the tie asks too', async () => {
  const { own, entry } = await typing(
    play(cupOf(4, { twoLegs: { 0: true } }), 'A 2-0 B', 'B 1-0 A'),
    101,
    '1-0',
  );
  await entry.save(answers({ status: 'played', score: [1, 0], penalties: [2, 4] }));
  expect(bracketOf(own.league).stages[0].ties[0]).toMatchObject({ winner: 0, by: 'penalties' });
});

test('a correction of who goes through waits for a yes, and drops the old shoot-out', async () => {
  const cup = play(cupOf(4), ['A 1-1 B', { penalties: [4, 3] }], 'C 1-0 D', 'A 1-0 C');
  const { own, entry } = await typing(cup, 101, '1-2');
  expect([await entry.save(answers()), bracketOf(own.league).champion]).toEqual(['not-stored', 0]);
  await entry.save(answers(null, true));
  expect([own.league.matches[0].penalties, bracketOf(own.league).setAside.length]).toEqual([undefined, 1]);
});

test('a match’s sheet keeps its shoot-out when only its time or its sides change', async () => {
  const { own, entry: round } = await typing(
    play(cupOf(4), ['A 1-1 B', { extraTime: true, penalties: [4, 3] }]),
    101,
  );
  const { entry, save } = createCupMatchEntry(own, round.rows.value[0]);
  entry.time.value = '15:00';
  entry.swap();
  expect(await save(answers())).toBe(true);
  expect(own.league.matches).toMatchObject([{ home: 1, extraTime: true, penalties: [3, 4] }]);
  expect(bracketOf(own.league).stages[0].ties[0]).toMatchObject({ winner: 0, legs: [{ time: '15:00' }] });
});

test('a time alone stores no fixture of a bracket', async () => {
  const { own, entry: round } = await typing(cupOf(4), 101);
  const { entry, save } = createCupMatchEntry(own, round.rows.value[1]);
  entry.time.value = '15:00';
  await save(answers());
  expect([own.league.matches, round.rows.value[1].saved.time]).toEqual([[], '15:00']);
});

test.each([
  ['penalties', 'penalties', ['4', ''], 'no-score'],
  ['penalties', 'penalties', ['4', '4'], 'still-level'],
  ['extra-time', 'finalScore', ['1', '0'], 'fewer-goals'],
  ['extra-time', 'finalScore', ['3', '3'], 'still-level'],
])('settling by %s refuses %s %j', (by, box, goals, problem) => {
  const settling = createSettling({ status: 'played', score: [2, 2] }, ({ score }) => score[0] !== score[1]);
  [settling.by.value, settling[box].value] = [by, goals];
  expect(settling.outcome().problem).toBe(problem);
});

test.each([
  [3, [1, 2, 0]],
  [6, [2, 2, 0]],
  [12, [3, 2, 2]],
  [16, [4, 2, 0]],
  [24, [6, 2, 4]],
])('%i clubs start as groups, places and thirds of %j', (clubs, expected) => {
  expect(Object.values(createPlanForm(() => clubs).groups.value).map(({ value }) => value)).toEqual(expected);
});

test('any number of clubs can be drawn in any format, with two legs short of the final', () => {
  for (let clubs = 2; clubs <= 20; clubs++) {
    for (const format of ['knockout', 'groups', 'fresh-draws']) {
      const form = createPlanForm(() => clubs);
      [form.format.value, form.twoLegs.value] = [format, true];
      const names = Array.from({ length: clubs }, (_, at) => `Club ${at}`);
      const { stages, isFixed } = bracketOf(form.draw(createLeague('id', 'Cup', names), () => 0.5));
      expect(stages.length).toBeGreaterThan(0);
      if (isFixed)
        expect(stages.map(({ legs }) => legs)).toEqual(stages.map(({ lastOf }) => (lastOf === 2 ? 1 : 2)));
    }
  }
});

test('goals that were erased again, or typed for clubs that no longer meet, are nothing unsaved', async () => {
  const { own, entry } = await typing(cupOf(4), 101, '2-0');
  const unsaved = () => unsavedRounds(withCupFixtures(own.league), own.draft.matches.value);
  expect(unsaved()).toEqual([101]);
  const { home, away } = entry.rows.value[0];
  entry.type(home, away, ['', '']);
  own.draft.type({ round: 103, home, away, goals: ['1', '0'] });
  expect(unsaved()).toEqual([]);
});
