import type { Role } from '../../../core/league/table-layout';
import { FIGURES } from '../../../core/league/totals';
import { hasText, textStart } from '../fields';
import type { Column, Doubt, TableChoices } from '../reading';
import { type Candidate, findCandidates } from './candidates';
import { chooseName } from './club-name';
import { defaultColumns, hasDefaultName } from './default-columns';
import { emptyColumns, placeEmptyRoles, unknownColumns, withValues } from './other-columns';
import { findReals } from './reals';
import { NOWHERE } from './result-columns';
import { findRoles, type Roles } from './roles';
import type { Records } from './spans';
import { findTexts, type Text } from './texts';
import { measureFields } from './widths';

/** What the clubs' records show of their fields. */
export interface RecordShape {
  readonly records: readonly Uint8Array[];
  readonly name: Text;
  readonly texts: readonly Text[];
  readonly columns: readonly Column[];
  readonly doubts: readonly Doubt[];
  readonly isDefault: boolean;
  readonly score: number;
  readonly proven: boolean;
}

type Numbers = Pick<RecordShape, 'columns' | 'doubts' | 'score' | 'proven'>;
type Parts = Pick<RecordShape, 'records' | 'texts'> & {
  readonly reals: readonly Column[];
  readonly candidates: readonly Candidate[];
};

/** The width at which seven figures leave the name a round length. */
function guessWidth(name: Text): number {
  const leavesRound = (size: number): boolean => {
    const room = name.roomEnd - textStart(name) - FIGURES.length * size;
    return room - (room % 5) >= name.capacity && room % 5 < size;
  };
  return [2, 4, 1].find(leavesRound) ?? 2;
}

function allZeroColumns(
  records: Records,
  known: readonly Column[],
  texts: readonly Text[],
  size: number,
): Column[] {
  const empty = emptyColumns(records, size, known, texts);
  const first = Math.max(0, empty.length - FIGURES.length);
  return empty.map((column, index) => ({ ...column, role: FIGURES[index - first] ?? null }));
}

function discovered({ records, texts, reals, candidates }: Parts, roles: Roles, zeroWidth: number): Numbers {
  const fields = measureFields(records, roles.naming, [...texts, ...reals]);
  const known = [
    ...fields.map((field) => withValues(records, field)),
    ...reals,
    ...unknownColumns(records, candidates, [...fields, ...reals], texts),
  ];
  if (roles.doubts.includes('all-zero')) {
    // A code or a flag would otherwise take the zeros that follow it for its own.
    const narrow = known.map((column) => ({
      ...column,
      size: column.size > 4 ? column.size : Math.min(column.size, zeroWidth),
    }));
    return { ...roles, columns: [...narrow, ...allZeroColumns(records, narrow, texts, zeroWidth)] };
  }
  const emptyRoles = Object.entries(roles.naming).flatMap(([role, { offset }]) =>
    offset === NOWHERE ? [role as Role] : [],
  );
  if (emptyRoles.length === 0) return { ...roles, columns: known };
  const empty = emptyColumns(records, Math.min(...fields.map(({ size }) => size)), known, texts);
  const first = Math.min(...fields.map(({ offset }) => offset));
  const near = empty.filter(({ offset, size }) => offset >= first - emptyRoles.length * size);
  return { ...roles, columns: [...known, ...placeEmptyRoles(emptyRoles, fields, near)] };
}

/** Works out the fields of these slots, or returns null if they hold no names. */
export function findShape(slots: Records, choices: TableChoices): RecordShape | null {
  const texts = findTexts(slots);
  const guess = chooseName(slots, texts);
  if (!guess) return null;
  const name = texts.find(({ offset }) => offset === choices.nameOffset) ?? guess.text;
  const records = slots.filter((slot) => hasText(slot, name));
  if (records.length < slots.length * 0.7) return null;

  const reals = findReals(records, texts);
  const candidates = findCandidates(records, texts, reals);
  const roles = findRoles(candidates, records.length);
  const standard =
    hasDefaultName(records, texts) && !choices.numberBytes ? defaultColumns(records, roles) : null;
  const numbers: Numbers = standard
    ? {
        ...roles,
        columns: standard.columns,
        proven: roles.proven || standard.isLawful,
        doubts: standard.isLawful ? [] : ['columns'],
      }
    : discovered({ records, texts, reals, candidates }, roles, choices.numberBytes ?? guessWidth(name));
  return {
    records,
    name,
    texts,
    columns: numbers.columns.toSorted((a, b) => a.offset - b.offset),
    doubts: guess.sure ? numbers.doubts : [...numbers.doubts, 'name'],
    isDefault: standard !== null,
    score: numbers.score,
    proven: numbers.proven,
  };
}
