import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { createLeague } from '../../../src/core/league/league';
import { DEFAULT_LAYOUT } from '../../../src/formats/table-file/default-record';
import { readTableFile } from '../../../src/formats/table-file/read';
import { writeTableFile } from '../../../src/formats/table-file/write';
import { cases } from '../../conformance/pascal';
import { namesAmong, randomBytes } from './hard-files';
import { programFile } from './invented-program';
import { dice, inventNames, inventSeason } from './invented-season';
import { fixture } from './opened-league';

const text = (string) => new TextEncoder().encode(string);
const canonical = fixture('canonical');
const blankFile = (names) => writeTableFile(createLeague('test', 'Test', names)).value.bytes;
const rolesOf = ({ columns }) => columns.flatMap(({ role }) => role ?? []);

function changed(bytes, offset, ...values) {
  const copy = bytes.slice();
  copy.set(values, offset);
  return copy;
}

describe('files written by Free Pascal', () => {
  it.each(cases('test/fixtures/pascal'))('$name', ({ check }) => expect(check).not.toThrow());

  it.each([
    ['canonical', []],
    ['round1', []],
    ['delphi-table-round-count-ghost', []],
    ['fpc-mixed-widths-percentage', []],
    ['fpc-s255-code-first-no-goals', []],
    ['round0-all-zero', ['all-zero']],
    ['round1-no-draws', ['empty-column']],
    ['goals-total-no-lost-no-against', ['lone-goals']],
    ['tp-s40-bytes-no-points', ['columns', 'points-per-win']],
  ])('%s raises the doubts %j', (name, doubts) => {
    expect(readTableFile(fixture(name)).value).toMatchObject({ doubts, oddities: [] });
  });

  it('derives what follows and leaves the rest unknown', () => {
    const { table, derived } = readTableFile(fixture('goals-total-no-lost-no-against')).value;
    expect(derived).toEqual(['lost']);
    expect(table.records[0]).toMatchObject({ played: 13, won: 9, drawn: 1, lost: 3, goalsAgainst: null });
  });

  it('gives the round that the header states', () => {
    expect(readTableFile(fixture('fpc-round-header')).value.table.round).toBe(3);
  });
});

describe('the default record', () => {
  it('needs no source, even when all is zero and the names are no words', () => {
    for (const names of [
      ['Águias'],
      ['A', 'B'],
      ['=1+1', '<b>', '1º', '2', '€€€'],
      ['x'.repeat(40), 'y'.repeat(40)],
    ]) {
      const reading = readTableFile(blankFile(names)).value;
      expect(reading).toMatchObject({ source: null, doubts: [], oddities: [], pointsPerWin: 3 });
      expect(reading.table.records.map(({ name }) => name).sort()).toEqual(names.toSorted());
    }
  });

  it('stays the default in a tiny table with deductions and its own scoring', () => {
    const fields = [
      { key: 'name', offset: 0, size: 41, style: 'pascal' },
      ...DEFAULT_LAYOUT.fields.map((field) => ({ ...field, key: field.role })),
    ];
    const program = { fields, recordBytes: 55, slots: 0, header: [], trailer: [], encoding: 'windows-1252' };
    for (let seed = 0; seed < 200; seed++) {
      const roll = dice(seed);
      const names = inventNames(roll, roll.between(2, 8), Boolean);
      const clubs = inventSeason(roll, {
        names,
        rounds: roll.between(0, 6),
        pointsPerWin: roll.between(1, 4),
        postponed: 0.3,
      });
      for (const club of [roll.pick(clubs), roll.pick(clubs)]) club.points -= roll.pick([0, 1, 3, 6]);
      expect(readTableFile(programFile(program, clubs, 0)).value, `seed ${seed}`).toMatchObject({
        source: null,
        doubts: [],
        oddities: [],
      });
    }
  });

  it('ignores whatever follows a name', () => {
    for (const byte of [undefined, () => 0x58, (roll) => roll.between(0x61, 0x7a), () => 0xff]) {
      const noise = randomBytes(canonical.length, 7, byte);
      const isStale = (at) => at % 55 > canonical[at - (at % 55)] && at % 55 <= 40;
      const { table, source } = readTableFile(
        canonical.map((old, at) => (isStale(at) ? noise[at] : old)),
      ).value;
      expect({ table, source }).toEqual({ table: readTableFile(canonical).value.table, source: null });
    }
  });

  it('is truncated wherever it is cut inside a record', () => {
    for (const whole of [canonical, blankFile(['Eiras', 'Fojo', 'Graça', 'Olival'])]) {
      for (let length = 2; length < whole.length; length++) {
        if (length % 55 === 0) continue;
        const { problem } = readTableFile(whole.subarray(0, length));
        expect(problem, `at ${length}`).toMatchObject({ code: 'truncated', record: Math.ceil(length / 55) });
      }
    }
    expect(readTableFile(canonical.subarray(0, 160)).problem.club).toBe('FC Alcôrrego');
  });

  it('warns of missing clubs when cut between records', () => {
    for (let clubs = 1; clubs < 16; clubs++) {
      const { table, oddities } = readTableFile(canonical.subarray(0, clubs * 55)).value;
      expect(oddities).toEqual([{ code: 'clubs-missing', club: table.records[clubs - 1].name }]);
    }
  });

  it('names the record that is corrupt', () => {
    for (let record = 1; record <= 16; record++) {
      for (const [offset, ...bytes] of [
        [0, 0],
        [0, 200],
        [0, 41],
        [3, 1],
        [43, ...new Array(12).fill(0x7b)],
      ]) {
        const { problem } = readTableFile(changed(canonical, (record - 1) * 55 + offset, ...bytes));
        expect(problem, `record ${record}, byte ${offset}`).toMatchObject({ code: 'corrupt', record });
      }
    }
  });

  it('refuses a club listed twice', () => {
    const twice = changed(canonical, 55 * 9, 12, ...text('fc alcorrego'));
    expect(readTableFile(twice).problem).toEqual({
      code: 'duplicate-club',
      record: 10,
      club: 'fc alcorrego',
    });
    const repeated = Uint8Array.from([...canonical, ...canonical.subarray(-55)]);
    expect(readTableFile(repeated).problem).toMatchObject({ code: 'duplicate-club', record: 17 });
  });

  it('holds 250 clubs and no more', () => {
    const names = (count) => Array.from({ length: count }, (_, index) => `Clube ${index}`);
    expect(readTableFile(blankFile(names(250))).value.table.records).toHaveLength(250);
    for (const count of [251, 600]) {
      expect(readTableFile(blankFile(names(count))).problem).toEqual({ code: 'too-many-clubs', limit: 250 });
    }
  });
});

describe('one mistyped number', () => {
  const files = ['canonical', 'fpc-s30-aligned-stale', 'tp-s15-bytes-points-last', 'delphi-position-first'];

  it.each(files)('is pointed out in %s, which is read as it stands', (name) => {
    const bytes = fixture(name);
    const before = readTableFile(bytes).value;
    const recordBytes = before.source?.layout.recordBytes ?? 55;
    for (const { role, offset, values } of before.columns.filter((column) => column.role !== 'position')) {
      for (const club of [0, 5, values.length - 1]) {
        const reading = readTableFile(changed(bytes, club * recordBytes + offset, values[club] + 2)).value;
        const { name: clubName } = before.table.records[club];
        expect(reading.columns.find((column) => column.offset === offset)).toMatchObject({ role });
        expect(reading.columns.find((column) => column.offset === offset).values[club]).toBe(
          values[club] + 2,
        );
        if (role === 'points') expect(reading.oddities).toEqual([]);
        else if (!role.startsWith('goal'))
          expect(reading.oddities).toMatchObject([{ code: 'played-differs', club: clubName }]);
        else if (name.startsWith('delphi'))
          expect(reading.oddities).toMatchObject([{ code: 'goal-difference-differs', club: clubName }]);
        else expect(reading.oddities).toMatchObject([{ code: 'unbalanced-goals' }]);
      }
    }
  });

  it('is read whole when it spills into a second byte', () => {
    const reading = readTableFile(changed(fixture('fpc-s30-aligned-stale'), 46 + 36, 0xb0, 4)).value;
    expect(reading.table.records[1].won).toBe(1200);
    expect(reading.oddities).toMatchObject([{ code: 'played-differs' }]);
  });

  it('is found among the goals when it stands out', () => {
    expect(readTableFile(changed(canonical, 55 + 51, 210)).value.oddities).toContainEqual({
      code: 'unlikely-number',
      club: 'Académico Graça',
      figure: 'goalsFor',
      stated: 210,
    });
  });
});

describe("the user's choices", () => {
  it('move a role from the column that was guessed to have it', () => {
    const { table, columns } = readTableFile(fixture('tp-s40-bytes-no-points'), {
      roles: { 47: 'won' },
      pointsPerWin: 2,
    }).value;
    expect(columns.find(({ offset }) => offset === 45).role).toBeNull();
    expect(table.records[0]).toMatchObject({ won: 5, drawn: 1, lost: 2, points: 11 });
  });

  it('say what a lone goals column is', () => {
    const { table } = readTableFile(fixture('goals-total-no-lost-no-against'), {
      roles: { 39: 'goalsAgainst' },
    }).value;
    expect(table.records[0]).toMatchObject({ goalsFor: null, goalsAgainst: 41 });
  });

  it('cut an all-zero record into columns of any width', () => {
    const reading = readTableFile(fixture('round0-all-zero'), {
      numberBytes: 1,
      roles: { 45: 'points', 39: null },
    }).value;
    expect(reading.source.layout.fields.at(-1)).toEqual({
      role: 'points',
      offset: 45,
      size: 1,
      signed: false,
    });
    expect(rolesOf(reading)).toEqual(['played', 'won', 'drawn', 'lost', 'goalsFor', 'points']);
  });

  it('pick another text as the name, the encoding and the meaning of a counter', () => {
    expect(
      readTableFile(fixture('tp-s40-bytes-no-points'), { nameOffset: 0 }).value.table.records[0].name,
    ).toBe('AC');
    expect(readTableFile(canonical, { encoding: 'cp850' }).value.source.layout.encoding).toBe('cp850');
    expect(
      readTableFile(fixture('fpc-round-header'), { counters: { 0: null } }).value.table.round,
    ).toBeNull();
  });
});

describe('other files', () => {
  it('tells an empty file', () => expect(readTableFile(new Uint8Array()).problem).toEqual({ code: 'empty' }));

  it.each(
    Object.entries({
      'results as text': text('\nJornada 3\nUnião da Várzea 2-1 GD São Brás\n'.repeat(9)),
      'a short line': text(' Eiras 2-1 Fojo'),
      'a table in fixed columns': text(
        ['Eiras', 'Fojo', 'Graça', 'Olival'].map((name) => `${name.padEnd(50)}1 2\r\n`).join(''),
      ),
      'UTF-16 text': new Uint8Array(
        Buffer.from('Eiras 2-1 Fojo\r\nGraça 0-0 Olival\r\n'.repeat(9), 'utf16le'),
      ),
      'a PDF': Uint8Array.from([...text('%PDF-1.7\n'), ...randomBytes(5000, 1)]),
      'a photo': Uint8Array.from([0xff, 0xd8, 0xff, 0xe0, ...randomBytes(90_000, 2)]),
      'a zipped table': zipSync({ 'tabela.dat': canonical }, { level: 0 }),
      zeros: new Uint8Array(880),
    }),
  )('%s is not a table', (_, bytes) => expect(readTableFile(bytes).problem).toEqual({ code: 'not-a-table' }));

  it('never takes random bytes for a table', () => {
    for (let seed = 0; seed < 300; seed++) {
      const bytes = randomBytes([55, 110, 300, 880, 9000][seed % 5], seed);
      expect(readTableFile(bytes).problem, `seed ${seed}`).toEqual({ code: 'not-a-table' });
    }
  });

  it('is never sure of names among meaningless numbers', () => {
    const read = readTableFile(namesAmong(20, 60, (roll) => roll.between(0, 9)));
    expect(read.value.doubts).toContain('columns');
  });

  it('refuses a table too large to keep', () => {
    const bytes = new Uint8Array(1_200_000);
    bytes.set(canonical);
    expect(readTableFile(bytes).problem).toEqual({ code: 'too-large', limit: 1_100_000 });
  });
});
