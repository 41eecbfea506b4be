import { clubKey } from '../../core/league/club-names';
import { LIMITS } from '../../core/league/limits';
import { fail, ok, type Result } from '../../core/result';
import { DEFAULT_LAYOUT } from './default-record';
import { decodeName } from './encodings';
import { isPrintable, readNumber, readText, slotAt } from './fields';
import { type Figures, guessPointsPerWin } from './figures';
import { findOddities } from './oddities';
import type { TableChoices, TableFileProblem, TableReading } from './reading';

/** Reads a Pascal program's table file. Call it again with the user's `choices` whenever they change. */
export function readTableFile(
  bytes: Uint8Array,
  choices: TableChoices = {},
): Result<TableReading, TableFileProblem> {
  if (bytes.length === 0) return fail({ code: 'empty' });
  const { name, encoding, recordBytes, fields } = DEFAULT_LAYOUT;
  const records: Uint8Array[] = [];
  const names: string[] = [];
  for (let slot = 0; slot * recordBytes < bytes.length; slot++) {
    const record = slotAt(bytes, DEFAULT_LAYOUT, slot);
    const text = readText(record, name);
    const club = decodeName(text, encoding);
    if (!record[0] || record[0] > name.capacity || !text.every(isPrintable)) {
      return fail(slot < 2 ? { code: 'not-a-table' } : { code: 'corrupt', record: slot + 1, club: null });
    }
    if (record.length < recordBytes) return fail({ code: 'truncated', record: slot + 1, club: club || null });
    if (slot === LIMITS.clubs) return fail({ code: 'too-many-clubs', limit: LIMITS.clubs });
    if (names.some((other) => clubKey(other) === clubKey(club))) {
      return fail({ code: 'duplicate-club', record: slot + 1, club });
    }
    records.push(record);
    names.push(club);
  }
  const columns = fields.map((field) => ({
    ...field,
    values: records.map((record) => readNumber(record, field)),
  }));
  const figures: Figures = Object.fromEntries(columns.map(({ role, values }) => [role, values]));
  const rows = names.map((club, at) => ({
    name: club,
    points: figures.points?.[at] ?? null,
    played: figures.played?.[at] ?? null,
    won: figures.won?.[at] ?? null,
    drawn: figures.drawn?.[at] ?? null,
    lost: figures.lost?.[at] ?? null,
    goalsFor: figures.goalsFor?.[at] ?? null,
    goalsAgainst: figures.goalsAgainst?.[at] ?? null,
  }));
  return ok({
    table: { title: null, round: null, records: rows },
    pointsPerWin: choices.pointsPerWin ?? guessPointsPerWin(figures),
    ranked: true,
    encoding,
    source: null,
    derived: [],
    doubts: [],
    oddities: findOddities(names, figures),
    columns,
    texts: [{ offset: 0, values: names, isName: true }],
    counters: [],
  });
}
