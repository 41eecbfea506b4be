import { expect, test } from 'vitest';
import { addRuling } from '../../../src/core/league/adjustments';
import { checkAgainstOfficial } from '../../../src/core/league/reconcile/table/mismatches';
import { leagueOf, tableImport } from './build';

const ROUND = ['1: A 2-0 B', '1: C 1-1 D'];
const ours = leagueOf('ABCD', ROUND);
const tableOf = (league) => tableImport(league).table;
const causes = (league, table) =>
  checkAgainstOfficial(league, table).map(({ club, cause }) => `${'ABCD'[club]} ${cause}`);

test.each([
  [[], ours],
  [['A missing-result', 'C missing-result'], leagueOf('ABCD', [...ROUND, '2: A 1-0 C'])],
  [['C extra-result', 'D extra-result'], leagueOf('ABCD', ROUND.slice(0, 1))],
  [['A other-score', 'B other-score'], leagueOf('ABCD', ['1: A 3-0 B', ROUND[1]])],
  [['A points'], addRuling(ours, 0, -1, '')],
])('an official table differs by %j', (expected, official) => {
  expect(causes(ours, tableOf(official))).toEqual(expected);
});

test('each figure that differs is given', () => {
  expect(checkAgainstOfficial(ours, tableOf(addRuling(ours, 0, -1, '')))[0].figures).toEqual([
    { figure: 'points', held: 3, listed: 2 },
  ]);
});

test('a tie broken the other way differs, and a shared position does not', () => {
  const swapped = (league, first) => {
    const { records, ...table } = tableOf(league);
    return { ...table, records: records.toSpliced(first, 2, records[first + 1], records[first]) };
  };
  const tied = leagueOf('ABCD', ['1: A 2-0 B', '1: C 1-0 D']);
  expect(causes(tied, swapped(tied, 0))).toEqual(['C order', 'A order']);
  expect(causes(ours, swapped(ours, 1))).toEqual([]);
});

test('a withdrawal, and a club that the table lacks', () => {
  const { records, ...table } = tableOf(ours);
  expect(causes(ours, { ...table, records: records.slice(0, 3), withdrawn: ['A'] })).toEqual([
    'A withdrawal',
    'B not-listed',
  ]);
});
