import { deepStrictEqual, ok } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { localDay } from '../../src/core/days';
import { clubKey } from '../../src/core/league/names/club-identity';
import { readSheet } from '../../src/formats/results/read';

const SUFFIX = '.expected.json';

async function checkResults(path) {
  const expected = JSON.parse(readFileSync(path + SUFFIX, 'utf8'));
  const read = await readSheet(readFileSync(path), { today: localDay(new Date()), knownClubs: [] });
  ok(read.ok, `refused: ${read.problem?.code}`);
  // A case counts the whole file, of which the product imports one section at a time.
  const results = read.value.sections?.flatMap((section) => section.results ?? []) ?? [];
  ok(results.length > 0, `read as a ${read.value.kind}`);

  const matches = results.flatMap((section) => section.matches);
  const resting = results.flatMap((section) => section.resting);
  const scores = matches.flatMap(({ score }) => (score ? [score] : []));
  const names = [...matches.flatMap(({ home, away }) => [home, away]), ...resting];
  // Reversed, so that a club's first spelling is the one kept.
  const clubs = [...new Map(names.toReversed().map((name) => [clubKey(name), name])).values()];
  deepStrictEqual(
    {
      played: scores.length,
      goals: scores.flat().reduce((sum, goals) => sum + goals, 0),
      clubs: clubs.length,
      missing: (expected.clubsInclude ?? []).filter((name) => !clubs.includes(name)),
    },
    { played: expected.played, goals: expected.goals, clubs: expected.clubs ?? clubs.length, missing: [] },
  );
}

export function cases(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length))
    .map((name) => ({ name, check: () => checkResults(join(folder, name)) }));
}
