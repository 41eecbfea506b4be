import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  deletePlayer,
  enterPlayer,
  enterPoints,
  renamePlayer,
  replaceScore,
} from '../../../src/core/scores/edits';
import { latestMonday, mainBoard, mondayBoard } from '../../../src/core/scores/mondays';
import { createScores, SCORE_LIMITS } from '../../../src/core/scores/scores';
import { undoChange } from '../../../src/core/scores/undo';

const [SUNDAY, MONDAY, TUESDAY, NEXT_MONDAY, LATER] = ['13', '14', '15', '21', '22'].map(
  (day) => `2026-12-${day}`,
);
const empty = { ...createScores(), totals: {} };

const points =
  (name, amount, day = MONDAY) =>
  (scores) =>
    enterPoints(scores, { name, points: amount, day }, LATER);
const undo = (id) => (scores) => undoChange(scores, id);
const remove = (name) => (scores) => deletePlayer(scores, name);
const rename = (from, to) => (scores) => renamePlayer(scores, from, to);

function after(...steps) {
  return steps.reduce((scores, step) => {
    const outcome = step(scores);
    expect(outcome.problem).toBeUndefined();
    return outcome.value;
  }, empty);
}

describe('Mondays', () => {
  test('every day of a week has the same Monday', () => {
    expect([SUNDAY, MONDAY, TUESDAY, '2026-12-20'].map(latestMonday)).toEqual([
      '2026-12-07',
      MONDAY,
      MONDAY,
      MONDAY,
    ]);
  });

  test('points count on both boards, and the bonus comes when the day ends', () => {
    const scores = after(
      points('Ana', 10, SUNDAY),
      points('Rui', 1, SUNDAY),
      points('ana', 20),
      points('Ana', 5),
    );
    expect(mondayBoard(scores, MONDAY, MONDAY)).toEqual({ Ana: 25 });
    expect(mainBoard(scores, MONDAY)).toEqual({ Ana: 35, Rui: 1 });
    expect(mondayBoard(scores, MONDAY, TUESDAY)).toEqual({ Ana: 125 });
    expect(mainBoard(scores, TUESDAY)).toEqual({ Ana: 135, Rui: 1 });
    expect(mainBoard(scores, '2030-01-01')).toEqual({ Ana: 135, Rui: 1 });
    expect(mondayBoard(scores, NEXT_MONDAY, NEXT_MONDAY)).toEqual({});
  });

  test('each Monday pays its own bonus', () => {
    expect(mainBoard(after(points('Ana', 1), points('Ana', 2, NEXT_MONDAY)), LATER)).toEqual({ Ana: 203 });
  });

  test('the bonus goes with the only entry, and stays while there is another', () => {
    const entries = [points('Ana', 7, SUNDAY), points('Ana', 20), points('Ana', 20)];
    expect(mainBoard(after(...entries, undo(2)), LATER)).toEqual({ Ana: 127 });
    const scores = after(...entries, undo(2), undo(3));
    expect(mainBoard(scores, LATER)).toEqual({ Ana: 7 });
    expect(scores.mondays).toEqual({});
  });

  test('a penalty or a start at zero earns no bonus', () => {
    const scores = after(points('Ana', -50), points('Rui', 0), points('Zé', 30), points('Zé', -10));
    expect(mondayBoard(scores, MONDAY, LATER)).toEqual({ Zé: 120 });
    expect(mainBoard(scores, LATER)).toEqual({ Ana: -50, Rui: 0, Zé: 120 });
  });
});

describe('the attendant', () => {
  test('a replaced score is what the board shows, bonuses and all', () => {
    const replace = (scores) => replaceScore(scores, 'ANA', 500, LATER);
    expect(mainBoard(after(points('Ana', 10), replace), LATER)).toEqual({ Ana: 500 });
    expect(mainBoard(after(points('Ana', 10), replace, points('Ana', 3), undo(2)), LATER)).toEqual({
      Ana: 113,
    });
  });

  test('a renamed player keeps their Mondays, album, turn and history', () => {
    const playing = (scores) => ({ value: { ...scores, player: 'Ana', albums: { Ana: ['uva'] } } });
    const steps = [points('Ana', 10), points('Ana', 4), playing, rename('ana', '__proto__')];
    const scores = after(...steps);
    expect(Object.entries(mondayBoard(scores, MONDAY, LATER))).toEqual([['__proto__', 114]]);
    expect([scores.player, Object.entries(scores.albums)]).toEqual(['__proto__', [['__proto__', ['uva']]]]);
    expect(mainBoard(after(...steps, undo(2), undo(3)), LATER)).toEqual({ Ana: 110 });
  });

  test('a name can change only its case', () => {
    expect(after(points('ana', 1), rename('ana', 'Ana')).totals).toEqual({ Ana: 1 });
  });

  test('a removed player leaves every board, and a namesake starts afresh', () => {
    const steps = [points('Ana', 10), remove('Ana'), points('ana', 1, TUESDAY)];
    expect(mainBoard(after(...steps), LATER)).toEqual({ ana: 1 });
    expect(undoChange(after(...steps), 1).problem).toBe('already-undone');
    expect(mainBoard(after(...steps, undo(2)), LATER)).toEqual({ ana: 111 });
  });

  test('undoing how a player joined keeps what they scored since', () => {
    expect(after(points('Ana', 10), undo(1)).totals).toEqual({});
    expect(after(points('Ana', 10), points('Ana', 3), undo(1)).totals).toEqual({ Ana: 3 });
  });

  test.each([
    ['no-name', points(' \u200b', 1)],
    ['long-name', points('a'.repeat(41), 1)],
    ['future-day', points('Ana', 1, '2026-12-23')],
    ['bad-day', points('Ana', 1, '0026-12-14')],
    ['bad-day', points('Ana', 1, '')],
    ['score-too-large', points('Ana', SCORE_LIMITS.score)],
    ['name-taken', (scores) => enterPlayer(scores, { name: ' ANA', points: 1, day: MONDAY }, LATER)],
    ['name-taken', rename('Rui', 'ana')],
    ['unknown-player', remove('Zé')],
    ['unknown-player', rename('Zé', 'Tó')],
  ])('refuses with %s', (problem, step) => {
    expect(step(after(points('Ana', 1), points('Rui', 1)))).toEqual({ ok: false, problem });
  });

  test('a full board takes points but no more players', () => {
    const totals = Object.fromEntries(
      Array.from({ length: SCORE_LIMITS.players }, (_, index) => [`p${index}`, 0]),
    );
    expect(points('Ana', 1)({ ...empty, totals }).problem).toBe('board-full');
    expect(points('P7', 1)({ ...empty, totals }).value.totals.p7).toBe(1);
  });

  test('undoing any changes from the last to the first passes through every earlier board', () => {
    const name = fc.constantFrom('Ana', 'ana', 'Rui', '__proto__');
    const step = fc.oneof(
      fc
        .tuple(name, fc.integer({ min: -3, max: 9 }), fc.constantFrom(SUNDAY, MONDAY, NEXT_MONDAY))
        .map((args) => points(...args)),
      fc.tuple(name, name).map((args) => rename(...args)),
      name.map(remove),
      name.map((player) => (scores) => replaceScore(scores, player, 50, LATER)),
    );
    const boards = (scores) =>
      [mainBoard(scores, LATER), mondayBoard(scores, MONDAY, LATER)].map(
        (board) => new Map(Object.entries(board)),
      );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
        const halls = [empty];
        for (const next of steps) {
          const outcome = next(halls.at(-1));
          if (outcome.ok) halls.push(outcome.value);
        }
        let scores = halls.pop();
        for (const earlier of halls.toReversed()) {
          scores = undoChange(scores, scores.history[0].id).value;
          expect(boards(scores)).toEqual(boards(earlier));
        }
      }),
      { numRuns: 300 },
    );
  });
});
