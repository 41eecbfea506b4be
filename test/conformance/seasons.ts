import { deepStrictEqual } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { computeTable } from '../../src/core/league/table';
import { seasonLeague } from './season-league';

function checkTable(season) {
  const { rows } = computeTable(seasonLeague(season));
  deepStrictEqual(
    rows
      .slice(0, season.table.length)
      .map((row) => [
        row.name,
        row.played,
        row.won,
        row.drawn,
        row.lost,
        row.goalsFor,
        row.goalsAgainst,
        row.points,
      ]),
    season.table,
  );
  deepStrictEqual(
    rows
      .slice(season.table.length)
      .map((row) => row.name)
      .sort(),
    season.withdrawn.toSorted(),
  );
}

export function cases(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => ({ name, check: () => checkTable(JSON.parse(readFileSync(join(folder, name), 'utf8'))) }));
}
