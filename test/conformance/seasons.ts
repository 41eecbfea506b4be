import { deepStrictEqual, ok } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clubNames } from '../../src/core/league/league';
import { outlookOnPoints } from '../../src/core/league/outlook/outlook';
import { computeTable } from '../../src/core/league/table';
import { figuresOf } from '../table-row';
import { seasonLeague } from './season-league';

function checkTable(season) {
  const { rows } = computeTable(seasonLeague(season));
  deepStrictEqual(
    rows.slice(0, season.table.length).map((row) => [row.name, ...figuresOf(row)]),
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

function checkOutlook(season, { afterRound, range }) {
  const league = seasonLeague(season, afterRound);
  const nameOf = clubNames(league);
  const outlook = outlookOnPoints(league);
  ok(outlook, 'No outlook: some of the fixtures are missing.');
  const listed = outlook.filter(
    ({ club }) => nameOf(club) in range || !season.withdrawn.includes(nameOf(club)),
  );
  deepStrictEqual(
    Object.fromEntries(listed.map(({ club, best, worst }) => [nameOf(club), [best, worst]])),
    range,
  );
}

export function cases(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const season = JSON.parse(readFileSync(join(folder, name), 'utf8'));
      const outlooks = [season.outlook ?? []].flat().map((outlook) => ({
        name: `${name}, outlook after round ${outlook.afterRound}`,
        check: () => checkOutlook(season, outlook),
      }));
      return [{ name, check: () => checkTable(season) }, ...outlooks];
    });
}
