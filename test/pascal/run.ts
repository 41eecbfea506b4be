// Free Pascal programs write a table, Salão adds a round, renames a club and adds one, and they read it back.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { addClub, renameClub } from '../../src/core/league/clubs';
import { computeTable } from '../../src/core/league/table';
import { FIGURES } from '../../src/core/league/totals';
import { decodeName } from '../../src/formats/table-file/encodings';
import { readTableFile } from '../../src/formats/table-file/read';
import { writeTableFile } from '../../src/formats/table-file/write';
import { addResults, dice, playRound } from '../formats/table-file/invented-season';
import { openedLeague, withRound } from '../formats/table-file/opened-league';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// `extras` gives what a program prints after a club's figures, from the club, its place and what it printed before.
const PROGRAMS = [
  {
    source: '../fixtures/pascal/listar.pas',
    file: '../fixtures/pascal/canonical.dat',
    encoding: 'windows-1252',
    extras: () => [],
  },
  { source: 'turbo.pas', encoding: 'cp850', pointsPerWin: 2, extras: () => ['10'] },
  {
    source: 'delphi.pas',
    encoding: 'windows-1252',
    extras: (club, place, before = ['', '', 'FALSE 0.00']) => [
      `${place}`,
      `${club.goalsFor - club.goalsAgainst}`,
      before[2],
    ],
  },
  {
    source: 'arrays.pas',
    encoding: 'utf-8',
    keepsSlots: true,
    extras: (_, place) => [`${place}`, 'Torneio de Inverno'],
  },
];

function parseListing(output, encoding) {
  const lines = output.toString('latin1').trimEnd().split(/\r?\n/);
  return lines.map((line) => {
    const [name, ...cells] = line.split(';').map((cell) => decodeName(Buffer.from(cell, 'latin1'), encoding));
    const figures = Object.fromEntries(FIGURES.map((figure, index) => [figure, Number(cells[index])]));
    return { name, ...figures, extras: cells.slice(FIGURES.length) };
  });
}

function roundTrip(folder, { source, file, encoding, pointsPerWin = 3, keepsSlots, extras }) {
  execFileSync('fpc', ['-v0', `-FE${folder}`, here(source)]);
  const program = join(folder, basename(source, '.pas'));
  const path = `${program}.dat`;
  if (file) copyFileSync(here(file), path);
  else execFileSync(program, ['write', path]);
  const list = () => parseListing(execFileSync(program, file ? [path] : ['list', path]), encoding);

  const clubs = list();
  const reading = readTableFile(new Uint8Array(readFileSync(path))).value;
  deepStrictEqual(reading.doubts, []);
  deepStrictEqual(
    reading.table.records,
    clubs.map(({ extras: _, ...record }) => record),
  );

  const results = playRound(
    dice(1),
    clubs.map(() => 1),
    0,
    2,
  );
  const league = addClub(
    renameClub(withRound(openedLeague(reading), results), 1, 'Leões da Graça'),
    'Águias Novas',
  );
  writeFileSync(path, writeTableFile(league).value.bytes);

  // The figures are added up here, apart from Salão; only the order of the table is its own.
  addResults(clubs, results, pointsPerWin);
  clubs[1].name = 'Leões da Graça';
  clubs.push({ name: 'Águias Novas', ...Object.fromEntries(FIGURES.map((figure) => [figure, 0])) });
  const inOrder = keepsSlots ? clubs : computeTable(league).rows.map(({ club }) => clubs[club]);
  const expected = inOrder.map(({ goalDifference: _, ...club }, index) => ({
    ...club,
    extras: extras(club, index + 1, club.extras),
  }));
  deepStrictEqual(list(), expected);
}

const folder = mkdtempSync(join(tmpdir(), 'salao-pascal-'));
try {
  for (const program of PROGRAMS) {
    roundTrip(folder, program);
    console.log(`ok  ${basename(program.source)}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
