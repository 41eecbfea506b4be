import { expect, test } from 'vitest';
import { redateRound } from '../../../src/core/league/entry/redating';
import { usualWhen } from '../../../src/core/league/round-dates';
import { leagueOf } from './build';

/** Matches as "1: A - B @06 15:00", on a day of December. */
function dated(...lines) {
  const league = leagueOf(
    'ABCDEF',
    lines.map((line) => line.split(' @')[0]),
  );
  const matches = league.matches.map((match, index) => {
    const [day, time = '15:00'] = lines[index].split(' @')[1]?.split(' ') ?? [];
    return day ? { ...match, date: `2026-12-${day}`, time } : match;
  });
  return { ...league, matches };
}
const whens = ({ matches }) => matches.map(({ date, time }) => `${date?.slice(5)} ${time}`);
const to13th = { round: 1, date: '2026-12-13', time: '16:00', movesLater: false };

test.each([
  [['1: A adiado B @23', '1: C - D @06']],
  [['1: A adiado B @02', '1: C - D @06']],
  [['1: A 1-0 B @23', '1: C 1-0 D @06']],
  [['1: A 1-0 B @01', '1: C - D @06', '1: E - F @06']],
])('one match on another day does not redate %j', (lines) => {
  expect(usualWhen(dated(...lines).matches)).toEqual({ date: '2026-12-06', time: '15:00' });
});

test('a round moves with its Saturday match, and the later rounds only if asked', () => {
  const league = dated(
    '1: A - B @05 11:00',
    '1: C - D @06',
    '1: E - F @06',
    '2: A - C @27',
    '2: B 1-0 E @26',
  );
  const moved = ['12-12 11:00', '12-13 16:00', '12-13 16:00'];
  expect(whens(redateRound(league, to13th))).toEqual([...moved, '12-27 15:00', '12-26 15:00']);
  expect(whens(redateRound(league, { ...to13th, movesLater: true }))).toEqual([
    ...moved,
    '01-03 15:00',
    '12-26 15:00',
  ]);
});

test('what was played, or postponed to a day of its own, stays', () => {
  const league = dated('1: A 1-0 B @06', '1: C adiado D @09', '1: E - F @06');
  expect(whens(redateRound(league, to13th))).toEqual(['12-06 15:00', '12-09 15:00', '12-13 16:00']);
});

test.each([
  [['1: A - B', '1: C - D']],
  [['1: A 1-0 B @06', '1: C 0-0 D @06']],
  [['1: A adiado B @06', '1: C adiado D @06']],
])('a round with no date, all played or all postponed takes the date: %j', (lines) =>
  expect(whens(redateRound(dated(...lines), to13th))).toEqual(['12-13 16:00', '12-13 16:00']),
);
