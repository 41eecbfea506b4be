import { readSheet, readText } from '../../../src/formats/results/read';
import { figuresOf } from '../../table-row';

const TODAY = '2026-10-01';

export function read(source, knownClubs = [], more = {}) {
  const context = { today: TODAY, knownClubs, ...more };
  return typeof source === 'string' ? readText(source, context) : readSheet(source, context);
}

function describeMatch({ round, date, time, home, away, status, score, ground }) {
  const outcome =
    status === 'played' ? score.join('-') : [status, score?.join('-')].filter(Boolean).join(' ');
  const place = [round && `R${round}`, date, time].filter(Boolean).join(' ');
  return `${place} ${home} <${outcome}> ${away}${ground ? ` @ ${ground}` : ''}`.trim();
}

function describeRecord(record) {
  return `${record.name}: ${figuresOf(record)
    .map((figure) => figure ?? '?')
    .join(' ')}`;
}

/** What was read, as short lines that a test can spell out: "R3 2026-09-07 15:00 Home <2-1> Away @ Ground". */
export async function summary(source, knownClubs) {
  const { value, problem } = await read(source, knownClubs);
  return {
    found: value?.results?.matches.map(describeMatch) ?? value?.table?.records.map(describeRecord) ?? [],
    skipped: ((value ?? problem).skipped ?? []).map(({ line, reason }) => `${line} ${reason}`),
    notes: value?.notes.map(({ code }) => code) ?? [],
  };
}

/** Each section as its headings, its table's rows and its matches. */
export async function sections(source, knownClubs) {
  const { value } = await read(source, knownClubs);
  return value.sections.map(({ headings, table, results }) => [
    headings.join(' / '),
    ...(table?.records.map(describeRecord) ?? []),
    ...(results?.matches.map(describeMatch) ?? []),
  ]);
}

export async function found(source, knownClubs) {
  return (await summary(source, knownClubs)).found;
}
