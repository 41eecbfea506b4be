import fc from 'fast-check';
import { expect, it } from 'vitest';
import { computeTable } from '../../../src/core/league/table';
import { ROLES } from '../../../src/core/league/table-layout';
import { memoized } from '../../../src/core/memoized';
import { readTableFile } from '../../../src/formats/table-file/read';
import { sourceBytes } from '../../../src/formats/table-file/source';
import { writeTableFile } from '../../../src/formats/table-file/write';
import { inventProgram, programFile } from './invented-program';
import { addResults, dice, playRound } from './invented-season';
import { openedLeague, storedSource, withRound } from './opened-league';
import { verdict } from './verdict';

const programs = Array.from({ length: 300 }, (_, seed) => inventProgram(seed));
const readOnce = memoized(readTableFile);

it('reads most invented programs without asking, and misreads none', () => {
  const kinds = programs.map((invented) => verdict(invented, readOnce(invented.bytes)).kind);
  expect(kinds).not.toContain('misread');
  expect(kinds.filter((kind) => kind === 'right').length).toBeGreaterThan(215);
  expect(kinds.filter((kind) => kind === 'refused').length).toBeLessThan(2);
});

it('keeps the last clubs when a real number before each name looks like letters', () => {
  const { bytes, clubs } = inventProgram(402_208);
  expect(readTableFile(bytes).value.table.records.map(({ name }) => name)).toEqual(
    clubs.map(({ name }) => name),
  );
});

it.each([503_083, 503_439, 503_993])('asks when a position or a flag adds up like results (%i)', (seed) => {
  expect(readTableFile(inventProgram(seed).bytes).value.doubts).toContain('columns');
});

it('writes the very file that the program would after another round', () => {
  // Stale bytes move with their record here, while the program would leave other ones.
  const plain = programs.filter(({ program }) => !program.stale && !program.ghost && program.round > 0);
  let compared = 0;
  for (const { program, clubs, bytes } of plain) {
    const reading = readOnce(bytes).value;
    if (reading.doubts.length > 0 || reading.ranked !== program.ranked) continue;
    const results = playRound(
      dice(program.seed),
      clubs.map(() => 1),
      0,
      1.3,
    );
    const league = withRound(openedLeague(reading), results);
    const after = structuredClone(clubs);
    addResults(after, results, program.pointsPerWin);
    const table = computeTable(league).rows.map(({ club }, index) =>
      Object.assign(after[club], { position: index + 1 }),
    );
    const round = league.matches[0].round;
    expect(writeTableFile(league).value.bytes, `program ${program.seed}`).toEqual(
      programFile(program, program.ranked ? table : after, round),
    );
    compared++;
  }
  expect(compared).toBeGreaterThan(80);
});

it('gives a value or a coded problem for any damaged file and any choices', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 7, 32, 65, 128, 200, 255)), {
    maxLength: 12,
  });
  const choices = fc.record(
    {
      roles: fc.dictionary(fc.nat(70).map(String), fc.constantFrom(null, ...ROLES), { maxKeys: 30 }),
      numberBytes: fc.constantFrom(1, 2, 4),
      nameOffset: fc.nat(5),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(
      fc.nat(299),
      edits,
      fc.option(fc.nat(900), { freq: 2, nil: undefined }),
      choices,
      (seed, changes, end, chosen) => {
        const bytes = programs[seed].bytes.slice(0, end);
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        const read = readTableFile(bytes, chosen);
        if (!read.ok) return void expect(read.problem.code).toMatch(/^[a-z-]+$/);
        const { source, table } = read.value;
        expect(
          table.records
            .flatMap(({ name, ...figures }) => Object.values(figures))
            .every((value) => value === null || (Number.isInteger(value) && Math.abs(value) < 2 ** 31)),
        ).toBe(true);
        if (source) expect(sourceBytes(storedSource(source))).toEqual(bytes);
        const written = writeTableFile(openedLeague(read.value));
        expect(written.ok || written.problem.code).not.toBe('damaged-source');
      },
    ),
    { numRuns: 200, endOnFailure: true },
  );
});
