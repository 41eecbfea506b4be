import { LIMITS } from '../../src/core/league/limits';
import { readTableFile } from '../../src/formats/table-file/read';
import { fixture } from '../fixture';
import { namesAmong, randomBytes } from '../formats/table-file/hard-files';
import { inventProgram } from '../formats/table-file/invented-program';
import { verdict } from '../formats/table-file/verdict';
import { median, medianMs } from './measure';

const stored = (name) => new Uint8Array(fixture(`pascal/${name}.dat`));
const words = new TextEncoder().encode('\u0005Clube\0Vila Nova\0\0\u0004Foz  ');
const bit = (roll) => Number(roll.chance(0.2));
const files = {
  'default record, 16 clubs': stored('canonical'),
  'header, unused slots and a leftover': stored('delphi-table-round-count-ghost'),
  '20 MB of random bytes': randomBytes(LIMITS.fileBytes, 1),
  '20 MB of zeros': new Uint8Array(LIMITS.fileBytes),
  '20 MB of repeated words': new Uint8Array(LIMITS.fileBytes).map((_, at) => words[at % words.length]),
  '20 MB of scattered letters': randomBytes(LIMITS.fileBytes, 2, (roll) =>
    roll.pick([0, 3, 5, 32, 65, 67, 97, 101, 115]),
  ),
  '20 MB of records': namesAmong(200_000, 100, bit),
  '250 names among noise, 4 kB each': namesAmong(250, 4000, undefined, 700),
  '250 names among ones and zeros, 4 kB each': namesAmong(250, 4000, bit, 700),
  '250 names among small numbers': namesAmong(250, 200, (roll) => roll.between(0, 3), 50),
  '20 names among ones and zeros': namesAmong(20, 200, bit, 50),
};
for (const [name, bytes] of Object.entries(files)) {
  const read = readTableFile(bytes);
  const outcome = read.ok ? (read.value.doubts.length > 0 ? 'asks' : 'read') : read.problem.code;
  console.log(
    `${medianMs(() => readTableFile(bytes), 3)
      .toFixed(1)
      .padStart(7)} ms  ${name}: ${outcome}`,
  );
}

// Other programs: npm run bench -- table-file, with FIRST and PROGRAMS in the environment to choose which.
const first = Number(process.env.FIRST ?? 600_000);
const programs = Number(process.env.PROGRAMS ?? 5000);
const tally = {};
const times = [];
for (let seed = first; seed < first + programs; seed++) {
  const invented = inventProgram(seed);
  const start = performance.now();
  const { kind, why } = verdict(invented);
  times.push(performance.now() - start);
  tally[kind] = (tally[kind] ?? 0) + 1;
  if (kind === 'misread' || kind === 'refused') console.log(`program ${seed} ${kind}: ${why}`);
}
console.log(`${programs} invented programs:`, tally);
console.log(`median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(0)} ms`);
