import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTableFile } from '../../src/formats/table-file/read';

function checkTableFile(path) {
  const expected = JSON.parse(readFileSync(`${path}.expected.json`, 'utf8'));
  const read = readTableFile(new Uint8Array(readFileSync(path)));
  ok(read.ok, `refused: ${JSON.stringify(read.problem)}`);
  const { table, doubts, pointsPerWin } = read.value;
  if (expected.ambiguous && doubts.length > 0) return;

  // A figure that the file lacks is null in the case, and may be derived here.
  const stated = (record, index) =>
    Object.fromEntries(
      Object.entries(expected.clubs[index] ?? record).map(([key, value]) => [
        key,
        value === null ? null : record[key],
      ]),
    );
  deepStrictEqual(table.records.map(stated), expected.clubs);
  if (expected.pointsPerWin && doubts.length === 0) strictEqual(pointsPerWin, expected.pointsPerWin);
}

export function cases(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.expected.json'))
    .map((name) => name.replace('.expected.json', ''))
    .map((name) => ({ name, check: () => checkTableFile(join(folder, name)) }));
}
