import type { NumberField, Role } from '../../../core/league/table-layout';
import { type Candidate, extendsSign } from './candidates';
import { type Naming, NOWHERE } from './result-columns';
import type { Records } from './spans';

/** Figures that programs declare together, and so alike. */
const FAMILIES: readonly (readonly Role[])[] = [
  ['won', 'drawn', 'lost'],
  ['goalsFor', 'goalsAgainst'],
];

export function wholeWidth(bytes: number): number {
  return [8, 4, 2].find((width) => width <= bytes) ?? 1;
}

/** How far a number could go on: over the zeros or the sign that follow it, up to the next field. */
export function reach(records: Records, column: Candidate, starts: readonly number[]): number {
  let size = 1;
  const continues = (at: number): boolean => size < column.size || extendsSign(records, at, column.values);
  while (size < 8 && !starts.includes(column.offset + size) && continues(column.offset + size)) size++;
  return size;
}

/** The named columns as fields, with the widths that their spacing shows. */
export function measureFields(
  records: Records,
  naming: Naming,
  others: readonly { readonly offset: number }[],
): NumberField[] {
  const named = (Object.entries(naming) as [Role, Candidate][]).filter(
    ([, { offset }]) => offset !== NOWHERE,
  );
  const offsets = named.map(([, { offset }]) => offset);
  const starts = [...offsets, ...others.map(({ offset }) => offset), records[0]?.length ?? 0];
  const reaches = new Map(named.map(([role, column]) => [role, reach(records, column, starts)]));

  // One huge mistyped number spoils the zeros that follow its column, which is then the only narrow one.
  const [narrowest, usual = 1] = [...reaches.values()].sort((a, b) => a - b);
  for (const [role, { offset }] of narrowest === 1 && usual > 1 ? named : []) {
    const spoilt = records.filter((record) => record[offset + 1] !== 0).length === 1;
    if (reaches.get(role) === 1 && spoilt && !starts.includes(offset + 1)) reaches.set(role, usual);
  }

  // Zeros after the last figure may be padding, so no field is taken to be wider than those between two figures.
  const hasEmpty = named.length < Object.keys(naming).length;
  const inner = named.flatMap(([role, { offset }]) => {
    const bytes = reaches.get(role) ?? 1;
    return offsets.includes(offset + bytes) ? [bytes] : [];
  });
  const widest = inner.length === 0 ? 4 : hasEmpty ? Math.min(...inner) : Math.max(...inner);
  return named.map(([role, { offset, size: needed, values }]) => {
    const family = FAMILIES.find((roles) => roles.includes(role)) ?? [role];
    const alike = Math.min(widest, ...family.flatMap((member) => reaches.get(member) ?? []));
    const size = wholeWidth(Math.min(Math.max(alike, needed), reaches.get(role) ?? 1));
    return {
      role,
      offset,
      size,
      signed: size > 1 || role === 'goalDifference' || values.some((value) => value < 0),
    };
  });
}
