import type { TextField } from '../../../core/league/table-layout';
import { readText, SPACE, textEnd, textStart } from '../fields';
import { isConstant, isNumbering, median, share } from '../series';
import { isControl, isLetter, isPadding, isWordLike, textAt } from './words';

/** A text in the record. Its `capacity` is that of the longest seen; the field may go on as far as `roomEnd`. */
export interface Text extends TextField {
  readonly roomEnd: number;
  /** Whether uninitialised memory follows the shorter texts, which hides where the field ends. */
  readonly dirty: boolean;
}

type Records = readonly Uint8Array[];

export function byteColumn(records: Records, at: number): number[] {
  return records.map((record) => record[at] ?? 0);
}

/** A small number before an array of characters passes for a length, but cuts the names anywhere. */
function isNumberBeforeText(records: Records, field: TextField): boolean {
  const lengths = byteColumn(records, field.offset);
  const isCut = (record: Uint8Array): boolean => {
    const end = textStart(field) + (record[field.offset] ?? 0);
    return isLetter(record[record[end] === SPACE ? end + 1 : end] ?? 0);
  };
  const texts = records.map((record) => readText(record, field));
  const cut = share(records, isCut);
  const overrun = share(texts, (text) => text.at(-1) === SPACE);
  if (isConstant(lengths)) {
    const areInitials =
      field.capacity < 5 && texts.every((text) => text.every((byte) => byte > SPACE && byte < 0x61));
    return records.length > 2 && !areInitials && cut > (overrun > 0 ? 0 : 0.5);
  }
  const longestIsCut = records.some((record) => record[field.offset] === field.capacity && isCut(record));
  if (cut > 0.5 && longestIsCut && median(lengths) < 10) return true;
  return overrun > 0.25 || (cut > 0 && lengths.length > 3 && isNumbering(lengths));
}

function pascalString(records: Records, offset: number): TextField | null {
  if (!records.every((record) => textAt(record, offset, 'pascal'))) return null;
  const field = { offset, capacity: Math.max(...byteColumn(records, offset)), style: 'pascal' } as const;
  if (field.capacity === 0 || textEnd(field) > (records[0]?.length ?? 0)) return null;
  if (offset > 0 && share(records, (record) => isWordLike(readText(record, field))) < 0.5) return null;
  return isNumberBeforeText(records, field) ? null : field;
}

/** Whether padding gives way to numbers here, in the records whose text has ended. */
function paddingEnds(ended: Records, at: number, pad: number): boolean {
  if (ended.length < 2 || ended.some((record) => record[at - 1] !== pad)) return false;
  const bytes = byteColumn(ended, at);
  if (pad === SPACE) return bytes.some((byte) => byte !== SPACE);
  return (
    share(bytes, (byte) => byte !== 0) > 0.5 &&
    share(bytes, isLetter) < 0.4 &&
    !isConstant(bytes.filter(Boolean))
  );
}

function characterArray(records: Records, offset: number): TextField | null {
  if (share(byteColumn(records, offset), (byte) => isLetter(byte) || byte >= 0x80) < 0.6) return null;
  const texts = records.flatMap((record) => textAt(record, offset, 'characters') ?? []);
  const isName = (text: Uint8Array): boolean => text.length > 2 && isWordLike(text);
  if (texts.length < records.length || share(texts, isName) < 0.6) return null;

  const ends = texts.map((text) => offset + text.length);
  const pads = records.flatMap((record, club) =>
    isPadding(record, ends[club] ?? 0) ? [record[ends[club] ?? 0]] : [],
  );
  if (pads.length * 4 < records.length) return null;
  const pad = share(pads, (byte) => byte === SPACE) > 0.5 ? SPACE : 0;

  // A name that fills the array runs on into the next number, if that is printable.
  const longest = Math.max(...ends);
  let end = offset + 1;
  const endedBy = (at: number): Records => records.filter((_, club) => (ends[club] ?? 0) < at);
  while (end < longest && !paddingEnds(endedBy(end), end, pad)) end++;
  return { offset, capacity: end - offset, style: pad === SPACE ? 'space-padded' : 'zero-padded' };
}

/** Stale text is printable and has no gaps, so anything else after the longest text belongs to another field. */
function withRoom(records: Records, field: TextField): Text {
  const dirty = records.some((record) =>
    record.subarray(textStart(field) + readText(record, field).length, textEnd(field)).some(isControl),
  );
  const isOtherField = (at: number): boolean => {
    const bytes = byteColumn(records, at);
    if (field.style === 'space-padded') return bytes.some((byte) => byte !== SPACE);
    if (dirty) return !isConstant(bytes) && Math.max(...bytes) < 0x40;
    return bytes.some(isControl) || (bytes.some(Boolean) && !byteColumn(records, at - 1).some(Boolean));
  };
  let roomEnd = textEnd(field);
  const limit = Math.min(records[0]?.length ?? 0, textStart(field) + 255);
  while (roomEnd < limit && !isOtherField(roomEnd) && !pascalString(records, roomEnd)) roomEnd++;
  return { ...field, roomEnd, dirty };
}

/** Every text field of the record, in order. */
export function findTexts(records: Records): Text[] {
  const texts: Text[] = [];
  for (let offset = 0; offset < (records[0]?.length ?? 0); offset++) {
    const isStale = offset < (texts.at(-1)?.roomEnd ?? 0) && !texts.at(-1)?.dirty;
    const field = pascalString(records, offset) ?? (isStale ? null : characterArray(records, offset));
    if (!field) continue;
    texts.push(withRoom(records, field));
    offset = textEnd(field) - 1;
  }
  return texts;
}
