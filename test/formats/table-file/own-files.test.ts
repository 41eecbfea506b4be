import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLeague, UNSCHEDULED } from '../../../src/core/league/league';
import { computeTable } from '../../../src/core/league/table';
import { FIGURES } from '../../../src/core/league/totals';
import { readTableFile } from '../../../src/formats/table-file/read';
import { writeTableFile } from '../../../src/formats/table-file/write';

const NAMES = [
  'A',
  'Foz',
  '1.º de Maio',
  'União da Várzea',
  '1947',
  'GD',
  'Ponte B',
  'Graça',
  'x'.repeat(40),
  'Os 11',
  'Água',
  'Monte',
];

const goals = fc.oneof({ weight: 9, arbitrary: fc.nat(4) }, { weight: 1, arbitrary: fc.nat(99) });
const outcomes = fc.oneof(
  { weight: 6, arbitrary: fc.record({ status: fc.constant('played'), score: fc.tuple(goals, goals) }) },
  { weight: 1, arbitrary: fc.constant({ status: 'both-forfeit', score: null }) },
  { weight: 1, arbitrary: fc.constant({ status: 'awarded', score: [0, 3] }) },
);

const leagues = fc
  .record({
    names: fc.shuffledSubarray(NAMES, { minLength: 2 }),
    matches: fc.array(fc.tuple(fc.nat(), fc.nat(), outcomes), { maxLength: 40, size: 'max' }),
    rulings: fc.array(fc.tuple(fc.nat(), fc.integer({ min: -12, max: 30 })), { maxLength: 3 }),
    withdrawal: fc.constantFrom(
      null,
      null,
      { matches: 'void', fromRound: 1 },
      { matches: 'awarded', fromRound: 3 },
    ),
    scoring: fc.constantFrom(
      { win: 3, draw: 1, loss: 0 },
      { win: 2, draw: 1, loss: 0 },
      { win: 3, draw: 2, loss: 1 },
    ),
  })
  .map(({ names, matches, rulings, withdrawal, scoring }) => {
    const league = createLeague('test', 'Test', names);
    const count = names.length;
    return {
      ...league,
      rules: { ...league.rules, scoring },
      clubs: league.clubs.with(0, { ...league.clubs[0], withdrawal }),
      matches: matches.map(([home, step, outcome], index) => ({
        ...UNSCHEDULED,
        ...outcome,
        round: index + 1,
        home: home % count,
        away: (home + 1 + (step % (count - 1))) % count,
      })),
      adjustments: rulings.map(([club, points]) => ({
        club: club % count,
        points,
        origin: 'ruling',
        reason: '',
        round: 0,
      })),
    };
  });

test('every table file that Salão writes is read back the same', () => {
  const figuresOf = (row) => [row.name, ...FIGURES.map((figure) => row[figure])];
  fc.assert(
    fc.property(leagues, (league) => {
      const read = readTableFile(writeTableFile(league).value.bytes);
      expect(read.value?.table.records.map(figuresOf)).toEqual(computeTable(league).rows.map(figuresOf));
    }),
    { numRuns: 1_000 },
  );
});
