import fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/core/league/limits';
import { leagueV1, matchV1 } from '../../../src/formats/league/v1';
import { parseOrNull } from '../../../src/formats/schema';
import { fixture } from '../../fixture';
import { read } from './summary';

const problem = async (source) => (await read(source)).problem?.code;

describe('what is not results', () => {
  test.each([
    [' \n\n', 'empty'],
    [new Uint8Array(0), 'empty'],
    [fixture('pascal/canonical.dat'), 'not-text'],
    [Buffer.from('%PDF-1.7\nValverde 2-1 Foz'), 'not-text'],
    ['{"matches": [{"team1": "Valv', 'damaged'],
    ['{"fruit": "pera"}', 'nothing-found'],
    ['pera\nmaçã', 'nothing-found'],
  ])('%# is refused', async (source, code) => {
    expect(await problem(source)).toBe(code);
  });
});

describe('limits', () => {
  const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

  test('200 clubs and 40,000 matches are read', async () => {
    const { value } = await read(
      lines(40_000, (n) => `Clube ${100 + (n % 100)} 2-1 Clube ${200 + (n % 100)}`),
    );
    expect(value.results.matches).toHaveLength(40_000);
  });

  test('more bytes, lines, clubs or matches than allowed are refused', async () => {
    expect(await problem(new Uint8Array(LIMITS.fileBytes + 1))).toBe('too-large');
    expect(await problem('a\n'.repeat(400_000))).toBe('too-large');
    expect(await problem(lines(LIMITS.clubs, (n) => `Foz 2-1 Clube ${100 + n}`))).toBe('too-many-clubs');
    expect(await problem(`Clube;Pontos\n${lines(LIMITS.clubs + 1, (n) => `Clube ${n};0`)}`)).toBe(
      'too-many-clubs',
    );
    expect(await problem(lines(LIMITS.matches + 1, () => 'Foz 2-1 Açude'))).toBe('too-many-matches');
    expect(await problem(`Casa;Fora\n${lines(LIMITS.matches + 1, () => 'Foz;Açude')}`)).toBe(
      'too-many-matches',
    );
  });
});

/** A coded problem, or a value that fits in a league. */
async function expectSound(source) {
  const { value, problem } = await read(source, ['Valverde', 'Foz']);
  if (problem) expect(problem.code).toMatch(/^[a-z-]+$/);
  else if (value.kind === 'log') expect(parseOrNull(leagueV1, value.league)).not.toBeNull();
  else expectWithinLimits(value.results ?? value.table);
}

function expectWithinLimits({ title, matches = [], records = [], resting = [] }) {
  const names = [
    ...matches.flatMap(({ home, away }) => [home, away]),
    ...records.map(({ name }) => name),
    ...resting,
  ];
  expect(names.length).toBeGreaterThan(1);
  for (const name of [...names, title ?? 'none']) expect(name).toMatch(/^.{1,100}$/s);
  for (const match of matches) {
    expect(parseOrNull(matchV1, { ...match, round: match.round ?? 1, home: 0, away: 1 })).not.toBeNull();
  }
  for (const { name, ...figures } of records) {
    expect(Object.values(figures).every((figure) => figure === null || Number.isInteger(figure))).toBe(true);
  }
}

describe('fuzzing', () => {
  const PIECES = [
    ...[
      'Valverde',
      'Foz',
      'Jornada ',
      'Folga: ',
      'adiado',
      'awd',
      'Campo ',
      'Casa',
      'Pts',
      'Voltas: ',
      'A'.repeat(120),
    ],
    ...[
      '0',
      '2',
      '-1',
      '999',
      '1e9',
      '2-1',
      '15:00',
      '24:61',
      '31/02',
      '29 fev',
      '0000-00-00',
      '9999-12-31',
      '99999',
    ],
    ...' \n\t;,|-x()[]{}"\\:?#=@\0'.split(''),
    '⚽',
  ];
  const samples = [
    fixture('results/typed-message.txt', 'utf8'),
    fixture('results/excel-pt.csv', 'latin1'),
    fixture('v1/log-en.txt', 'utf8'),
    'Clube;J;V;E;D;Golos;Pts\nValverde;1;1;0;0;2-1;3\nFoz;1;0;0;1;1-2;0',
    '1. Valverde 1 1 0 0 2-1 3\n2. Foz 1 0 0 1 1-2 0',
    '1;20/09;15:00;Valverde;2;1;Foz\n1;20/09;16:00;Açude;0;0;Ponte',
    'Liga 2026\nRound 1 [Sep 20]\n15:00 Valverde awd Foz [awarded 3-0]\nAçude\n2\nPonte\n1',
    '{"name":"Liga","matches":[{"round":1,"date":"2026-09-20","team1":"Valverde","team2":"Foz","score":{"ft":[2,1]}}]}',
  ];
  const place = fc.nat(1_000_000).map((at) => (length) => at % length);
  const edits = (piece) => fc.array(fc.tuple(place, fc.nat(3), piece), { minLength: 1, maxLength: 5 });

  test('any mix of the words of results', async () => {
    const text = fc.array(fc.constantFrom(...PIECES, ' ', ' '), { maxLength: 60, size: 'max' });
    await fc.assert(
      fc.asyncProperty(text, (pieces) => expectSound(pieces.join(''))),
      { numRuns: 500 },
    );
  });

  test('any bytes', async () => {
    await fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 200, size: 'max' }), expectSound), {
      numRuns: 200,
    });
  });

  test.each(samples.map((sample, index) => [index, sample]))('sample %i with edits', async (_, sample) => {
    const edit = (text, [at, cut, piece]) =>
      text.slice(0, at(text.length)) + piece + text.slice(at(text.length) + cut);
    await fc.assert(
      fc.asyncProperty(edits(fc.constantFrom(...PIECES)), (all) => expectSound(all.reduce(edit, sample))),
      { numRuns: 250 },
    );
  });

  test('an xlsx file with bytes changed', async () => {
    const bytes = await writeXlsx({ sheets: [{ name: 'Jogos', rows: [['Valverde', 2, 1, 'Foz']] }] });
    const edit = (changed, [at, , byte]) => changed.with(at(changed.length), byte);
    await fc.assert(
      fc.asyncProperty(edits(fc.nat(255)), (all) => expectSound(all.reduce(edit, bytes))),
      { numRuns: 100 },
    );
  });

  test('very long lines of any one piece, after any sample', async () => {
    // A pattern that went quadratic on these would outlast the test by minutes.
    for (const sample of samples) {
      for (const piece of [' ', '1', '-', '(', '[', '"', '"\\', ';', 'a ', '1 ', '\u0301']) {
        await expectSound(`${sample}\nClubs: ${piece.repeat(100_000)}x\n${piece.repeat(100_000)}x`);
      }
    }
  });
});
