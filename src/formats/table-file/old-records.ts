import type { Club, ClubId } from '../../core/league/league';
import { clubKey } from '../../core/league/names/club-identity';
import type { TableLayout } from '../../core/league/table-layout';
import { decodeName } from './encodings';
import { clubSlots, getNumber, getText, SPACE, setNumber, slotAt, trailerStart } from './fields';

interface OldRecord {
  readonly slot: number;
  readonly name: string;
  readonly bytes: Uint8Array;
}

export function oldRecords(file: Uint8Array, layout: TableLayout): OldRecord[] {
  return clubSlots(file, layout).map((slot) => {
    const bytes = slotAt(file, layout, slot);
    return { slot, bytes, name: decodeName(getText(bytes, layout.name), layout.encoding) };
  });
}

/** Each club's record in the old file. A present name comes before any other club's former one. */
export function matchRecords(clubs: readonly Club[], old: readonly OldRecord[]): Map<ClubId, OldRecord> {
  const free = new Map(old.map((record) => [clubKey(record.name), record]));
  const matched = new Map<ClubId, OldRecord>();
  const spellings = [
    ...clubs.map(({ id, name }) => ({ id, name })),
    ...clubs.flatMap(({ id, aliases }) => aliases.map((name) => ({ id, name }))),
  ];
  for (const { id, name } of spellings) {
    const record = free.get(clubKey(name));
    if (!record || matched.has(id)) continue;
    matched.set(id, record);
    free.delete(clubKey(name));
  }
  return matched;
}

/** A record for a new club: zeros, but for padding and the numbers that all clubs share, such as an "in use" flag. */
export function newRecord(old: readonly OldRecord[], { recordBytes, fields }: TableLayout): Uint8Array {
  const record = new Uint8Array(recordBytes).map((_, at) =>
    old.length > 0 && old.every(({ bytes }) => bytes[at] === SPACE) ? SPACE : 0,
  );
  for (const field of fields) {
    const values = new Set(old.map(({ bytes }) => getNumber(bytes, field)));
    const [shared = 0] = field.role === null && values.size === 1 ? values : [];
    setNumber(record, field, shared);
  }
  return record;
}

/** A file with spare slots is an array of fixed size. Any other grows and shrinks with its clubs. */
export function isFixedArray({ slots, clubs }: TableLayout): boolean {
  return slots > clubs;
}

/** The old file with these records, in this order, in the place of its clubs. */
export function replaceRecords(
  file: Uint8Array,
  layout: TableLayout,
  records: readonly Uint8Array[],
): Uint8Array<ArrayBuffer> {
  const slots = isFixedArray(layout) ? layout.slots : records.length;
  const trailer = file.subarray(trailerStart(layout));
  const end = trailerStart({ ...layout, slots });
  const bytes = new Uint8Array(end + trailer.length);
  bytes.set(file.subarray(0, end));
  bytes.set(trailer, end);

  const used = clubSlots(file, layout);
  const spare = Array.from({ length: slots }, (_, slot) => slot).filter((slot) => !used.includes(slot));
  const targets = [...used, ...spare].slice(0, records.length).sort((a, b) => a - b);
  for (const slot of used) if (slot < slots) slotAt(bytes, layout, slot).fill(0);
  for (const [index, record] of records.entries()) slotAt(bytes, layout, targets[index] ?? index).set(record);
  return bytes;
}
