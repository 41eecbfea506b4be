import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/core/language';
import { matchesAfterWithdrawals } from '../../../src/core/league/counted-matches';
import { clubNames, createLeague, UNSCHEDULED } from '../../../src/core/league/league';
import { computeTable } from '../../../src/core/league/table';
import { resultsCsv, tableCsv } from '../../../src/formats/results/export';
import { arbitraryLeague } from '../../arbitrary-league';
import { read } from './summary';

const league = {
  ...createLeague('a', 'Liga', ['=1+1', 'São Brás; B']),
  matches: [
    {
      ...UNSCHEDULED,
      round: 1,
      home: 0,
      away: 1,
      status: 'played',
      score: [2, 1],
      date: '2026-09-07',
      time: '15:00',
    },
    { ...UNSCHEDULED, round: 2, home: 1, away: 0, status: 'postponed', score: null },
  ],
};
const language = fc.constantFrom(...LANGUAGES);

test('results have a column for each club’s goals, and formulas stay text', () => {
  expect(resultsCsv(league, 'pt-PT').split('\r\n')).toEqual([
    '\ufeffJornada;Data;Hora;Casa;Golos casa;Golos fora;Fora;Estado;Campo',
    `1;2026-09-07;15:00;"'=1+1";2;1;"São Brás; B";;`,
    `2;;;"São Brás; B";;;"'=1+1";adiado;`,
    '',
  ]);
});

test('the separator follows the device, the words follow the app, and negative numbers stay numbers', () => {
  expect(tableCsv(league, 'pt-BR', 'en-US').split('\r\n')).toEqual([
    '\ufeffPos,Time,J,V,E,D,GP,GC,SG,Pts',
    `1,"'=1+1",1,1,0,0,2,1,1,3`,
    '2,São Brás; B,1,0,0,1,1,2,-1,0',
    '',
  ]);
});

test('any league’s results open again as they were', async () => {
  await fc.assert(
    fc.asyncProperty(arbitraryLeague, language, async (league, language) => {
      const nameOf = clubNames(league);
      const matches = matchesAfterWithdrawals(league)
        .map((match) => ({ ...match, home: nameOf(match.home), away: nameOf(match.away) }))
        .sort((a, b) => a.round - b.round);
      fc.pre(matches.length > 0);
      const { value } = await read(resultsCsv(league, language));
      expect(value.results.matches).toMatchObject(matches);
    }),
    { numRuns: 200 },
  );
});

test('any league’s table opens again with the same names and points', async () => {
  await fc.assert(
    fc.asyncProperty(arbitraryLeague, language, async (league, language) => {
      const { value } = await read(tableCsv(league, language));
      const known = computeTable(league).rows.map(({ club, position, withdrawn, ...record }) =>
        Object.fromEntries(Object.entries(record).filter(([, figure]) => figure !== null)),
      );
      expect(value.table.records).toMatchObject(known);
    }),
    { numRuns: 200 },
  );
});
