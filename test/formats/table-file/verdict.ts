import { ROLES } from '../../../src/core/league/table-layout';
import { FIGURES } from '../../../src/core/league/totals';
import { readTableFile } from '../../../src/formats/table-file/read';

/** The first thing that a reading has wrong, in the table or in what writing back relies on. */
function mistake({ program, clubs }, reading) {
  const { records } = reading.table;
  if (records.map(({ name }) => name).join() !== clubs.map(({ name }) => name).join()) return 'names';
  // By design, an all-zero file of 55-byte records with a string[40] first is the default record.
  if (
    program.round === 0 &&
    program.recordBytes === 55 &&
    program.fields[0].size === 41 &&
    reading.oddities.length === 0
  )
    return null;
  const has = (key) => program.fields.some((field) => field.key === key);
  for (const figure of FIGURES) {
    const isRight = (record, club) =>
      record[figure] === clubs[club][figure] || (record[figure] === null && !has(figure));
    if (!records.every(isRight)) return figure;
  }
  if (reading.pointsPerWin !== program.pointsPerWin) return 'points a win';
  if (program.ranked && !reading.ranked) return 'order';

  const { layout } = reading.source ?? {};
  if (!layout) return null;
  const headerBytes = program.header.reduce(
    (bytes, key) => bytes + (key === 'title' ? 41 : program.counterBytes),
    0,
  );
  if (layout.headerBytes !== headerBytes || layout.recordBytes !== program.recordBytes) return 'frame';
  for (const role of ROLES.filter((other) => other !== 'code')) {
    const found = layout.fields.find((field) => field.role === role);
    const real = program.fields.find((field) => field.key === role);
    // A column left without a role is warned of when writing, and figures have been compared above.
    if (found && found.offset !== real?.offset) return `place of ${role}`;
    if (
      found &&
      program.fields.some(({ offset }) => offset > found.offset && offset < found.offset + found.size)
    )
      return `width of ${role}`;
  }
  const name = program.fields.find(({ key }) => key === 'name');
  const nameEnd = name.offset + name.size - name.capacity + layout.name.capacity;
  if (layout.name.style !== name.style) return 'name style';
  if (program.fields.some(({ offset }) => offset > name.offset && offset < nameEnd)) return 'name length';
  const counters = layout.counters.flatMap(({ role }) => role ?? []);
  const real = [...program.header, ...program.trailer].filter((key) => key !== 'title');
  return counters.join() === real.join() ? null : 'counters';
}

/** How an invented program's file is read: right, asked about (with the guess right or wrong), refused or misread. */
export function verdict(invented, read = readTableFile(invented.bytes)) {
  if (!read.ok) return { kind: 'refused', why: read.problem.code };
  const why = mistake(invented, read.value);
  const { doubts } = read.value;
  if (doubts.length > 0)
    return { kind: why ? 'asked, guess wrong' : 'asked, guess right', why: `${doubts} ${why ?? ''}` };
  return { kind: why ? 'misread' : 'right', why };
}
