import { deepStrictEqual, ok } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { localDay } from '../../src/core/days';
import { readSheet } from '../../src/formats/results/read';
import { figuresOf } from '../table-row';

const SUFFIX = '.expected.json';

const rowOf = (row) => [row.name, ...figuresOf(row)];
const inLowerCase = (tables) =>
  tables.map((rows) => rows.map(([name, ...figures]) => [name.toLowerCase(), ...figures]));

async function checkPage(path) {
  const { tables, played, goals, unplayed } = JSON.parse(readFileSync(path + SUFFIX, 'utf8'));
  const read = await readSheet(readFileSync(path), { today: localDay(new Date()), knownClubs: [] });
  ok(read.ok, `refused: ${read.problem?.code}`);

  const { sections } = read.value;
  const matches = sections.flatMap(({ results }) => results?.matches ?? []);
  const scores = matches.flatMap(({ score }) => (score ? [score] : []));
  deepStrictEqual(
    {
      tables: inLowerCase(sections.flatMap(({ table }) => (table ? [table.records.map(rowOf)] : []))),
      played: scores.length,
      goals: scores.flat().reduce((sum, scored) => sum + scored, 0),
      unplayed: matches.length - scores.length,
    },
    { tables: inLowerCase(tables), played, goals, unplayed },
  );
}

export function cases(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length))
    .map((name) => ({ name, check: () => checkPage(join(folder, name)) }));
}
