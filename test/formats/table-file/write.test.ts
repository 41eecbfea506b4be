import { describe, expect, it } from 'vitest';
import { addClub, removeClub, renameClub } from '../../../src/core/league/clubs';
import { readTableFile } from '../../../src/formats/table-file/read';
import { writeTableFile } from '../../../src/formats/table-file/write';
import { cases } from '../../conformance/pascal';
import { fixture, openedLeague, storedSource, withRound } from './opened-league';

const open = (name) => openedLeague(readTableFile(fixture(name)).value);
const readBack = (league) => readTableFile(writeTableFile(league).value.bytes).value;
const names = ({ table }) => table.records.map(({ name }) => name);
const column = ({ columns }, wanted) => columns.find(({ role }) => role === wanted).values;
const counters = (reading) => Object.fromEntries(reading.counters.map(({ role, value }) => [role, value]));

describe('with nothing changed', () => {
  const files = cases('test/fixtures/pascal').map(({ name }) => name.replace('.dat', ''));

  it.each(files.filter((name) => name !== 'round0-all-zero'))('%s comes back byte for byte', (name) => {
    const league = open(name);
    const stored = league.tableSource && storedSource(JSON.parse(JSON.stringify(league.tableSource)));
    expect(writeTableFile({ ...league, tableSource: stored }).value.bytes).toEqual(fixture(name));
  });
});

describe('after a round', () => {
  it('keeps position and goal difference true', () => {
    const reading = readBack(
      withRound(open('delphi-position-first'), [
        [15, 0, 40, 0],
        [14, 13, 0, 0],
      ]),
    );
    expect(column(reading, 'position')).toEqual(names(reading).map((_, index) => index + 1));
    expect(column(reading, 'goalDifference')[names(reading).indexOf('FC Vila Chã')]).toBe(13);
  });

  it('keeps the round and the count true', () => {
    const league = withRound(
      open('delphi-table-round-count-ghost'),
      [0, 2, 4, 6, 8, 10].map((home) => [home, home + 1, 1, 0]),
    );
    expect(counters(readBack(addClub(league, 'Novo Clube')))).toEqual({ round: 17, count: 13 });
  });

  it('leaves the records of an unsorted file in their slots', () => {
    const league = open('fpc-s255-code-first-no-goals');
    expect(names(readBack(withRound(league, [[0, 1, 2, 0]])))).toEqual(league.clubs.map(({ name }) => name));
  });

  it('moves a column that it cannot update with its club, and warns', () => {
    const percentages = (reading) =>
      new Map(names(reading).map((name, club) => [name, column(reading, null)[club]]));
    const league = withRound(open('fpc-mixed-widths-percentage'), [[3, 1, 2, 0]]);
    expect(names(readBack(league))[1]).toBe('UD Lameirões');
    expect(percentages(readBack(league))).toEqual(
      percentages(readTableFile(fixture('fpc-mixed-widths-percentage')).value),
    );
    expect(writeTableFile(league).value.warnings).toEqual([{ code: 'columns-not-updated', count: 1 }]);
  });
});

describe('changed clubs', () => {
  it('finds a renamed club its old record', () => {
    const reading = readBack(renameClub(open('fpc-s255-code-first-no-goals'), 2, 'Ação 日本'));
    expect([names(reading)[2], column(reading, 'code')[2]]).toEqual(['Ação 日本', 3]);
  });

  it('gives an added club a new code', () => {
    const league = addClub(open('fpc-s255-code-first-no-goals'), 'Novo Clube');
    expect(column(readBack(league), 'code').at(-1)).toBe(13);
    expect(writeTableFile(league).value.warnings).toEqual([{ code: 'new-records', clubs: ['Novo Clube'] }]);
  });

  it('shrinks a file of records, but not an array', () => {
    const length = (name) => writeTableFile(removeClub(open(name), 3)).value.bytes.length;
    expect(length('c-style-chars50-count-header')).toBe(4 + 11 * 80);
    expect(length('tp-array20-unused-slots')).toBe(800);
    expect(names(readBack(removeClub(open('tp-array20-unused-slots'), 3)))).toHaveLength(13);
  });

  it('refuses more clubs than an array has slots', () => {
    const league = [...'ABCDEFG'].reduce(
      (grown, letter) => addClub(grown, `Clube ${letter}`),
      open('tp-array20-unused-slots'),
    );
    expect(writeTableFile(league).problem).toEqual({ code: 'no-room', slots: 20 });
  });
});

describe('what the record cannot hold', () => {
  it('lists every name, with the reason', () => {
    const league = renameClub(renameClub(open('canonical'), 0, 'x'.repeat(41)), 1, 'Łódź');
    expect(writeTableFile(league).problem.misfits).toEqual([
      { code: 'name-too-long', club: 'x'.repeat(41), length: 41, most: 40 },
      { code: 'name-character', club: 'Łódź', character: 'Ł' },
    ]);
  });

  it('leaves room for the zero that ends an array of characters', () => {
    const renamed = (name) => writeTableFile(renameClub(open('c-style-chars50-count-header'), 0, name));
    expect(renamed('x'.repeat(49)).ok).toBe(true);
    expect(renamed('ç'.repeat(25)).problem.misfits).toMatchObject([{ length: 50, most: 49 }]);
  });

  it('refuses a number too big for a byte', () => {
    const league = [1, 2, 3].reduce(
      (played, away) => withRound(played, [[0, away, 90, 0]]),
      open('tp-s15-bytes-points-last'),
    );
    expect(writeTableFile(league).problem.misfits).toEqual([
      { code: 'number-too-big', club: 'FC Sobreiró', role: 'goalsFor', value: 286, least: 0, most: 255 },
    ]);
  });

  it('warns when unknown figures go into the default record', () => {
    const { bytes, warnings } = writeTableFile({
      ...open('fpc-s255-code-first-no-goals'),
      tableSource: null,
    }).value;
    expect(bytes).toHaveLength(12 * 55);
    expect(warnings).toEqual([{ code: 'unknown-figures', roles: ['goalsFor', 'goalsAgainst'] }]);
  });

  it('refuses a kept file that disagrees with its layout', () => {
    const league = open('fpc-round-header');
    for (const base64 of ['AAAA', '?']) {
      expect(writeTableFile({ ...league, tableSource: { ...league.tableSource, base64 } }).problem).toEqual({
        code: 'damaged-source',
      });
    }
  });
});

it('writes back through a layout as the first release stored it', () => {
  const roles = ['points', 'played', 'won', 'drawn', 'lost', 'goalsFor', 'goalsAgainst'];
  const layout = {
    headerBytes: 2,
    recordBytes: 35,
    slots: 16,
    clubs: 16,
    ranked: true,
    name: { offset: 0, capacity: 20, style: 'pascal' },
    encoding: 'windows-1252',
    fields: roles.map((role, index) => ({ role, offset: 21 + 2 * index, size: 2, signed: true })),
    counters: [{ role: 'round', offset: 0, size: 2, signed: false }],
  };
  const bytes = fixture('fpc-round-header');
  const tableSource = storedSource({
    layout,
    base64: Buffer.from(bytes).toString('base64'),
  });
  expect(writeTableFile({ ...open('fpc-round-header'), tableSource }).value.bytes).toEqual(bytes);
});
