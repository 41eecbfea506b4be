import { ok, strictEqual } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readListFile } from '../../src/state/arcade/own-lists';

const EXPECTED = '.expected.json';

async function checkList(path) {
  const reading = await readListFile(new Blob([readFileSync(path)]), () => {});
  ok(reading.ok, `refused: ${reading.problem}`);
  strictEqual(reading.value.words.length, JSON.parse(readFileSync(path + EXPECTED, 'utf8')).words);
}

export function cases(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith(EXPECTED))
    .map((name) => name.slice(0, -EXPECTED.length))
    .map((name) => ({ name, check: () => checkList(join(folder, name)) }));
}
