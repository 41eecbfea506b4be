import type { TextField } from '../../../core/league/table-layout';
import { isConstant, isNumbering, median, share } from '../../table-laws/series';
import { getText, isPrintable, SPACE, textEnd, textStart } from '../fields';
import { byteColumn, isZeroColumn, type Records } from './spans';
import { isControl, isLetter, isLowerCase, isPadding, isWordLike, textAt } from './words';

/** A text in the record. Its `capacity` is that of the longest seen; the field may go on as far as `roomEnd`. */
export interface Text extends TextField {
  readonly roomEnd: number;
  /** Whether uninitialised memory follows the shorter texts, which hides where the field ends. */
  readonly dirty: boolean;
}

/** So many records are enough to rule a text out. */
const SAMPLE = 24;
const MOST_TEXTS = 8;

/** A small number before an array of characters passes for a length, but cuts the names anywhere. */
function isNumberBeforeText(records: Records, field: TextField): boolean {
  const lengths = byteColumn(records, field.offset);
  const isCut = (record: Uint8Array): boolean => {
    const end = textStart(field) + (record[field.offset] ?? 0);
    return isLetter(record[record[end] === SPACE ? end + 1 : end] ?? 0);
  };
  const texts = records.map((record) => getText(record, field));
  const cut = share(records, isCut);
  if (share(records, (record) => record[field.offset] === SPACE && record[field.offset - 1] === SPACE) > 0.5)
    return true;
  const overrun = share(texts, (text) => text.at(-1) === SPACE);
  if (isConstant(lengths)) {
    const areInitials =
      field.capacity > 1 &&
      field.capacity < 5 &&
      texts.every((text) => text.every((byte) => byte > SPACE && byte < 0x61));
    return records.length > 2 && !areInitials && cut > (overrun > 0 ? 0 : 0.5);
  }
  const longestIsCut = records.some((record) => record[field.offset] === field.capacity && isCut(record));
  if (cut > 0.5 && median(lengths) < (longestIsCut ? 10 : 4)) return true;
  return overrun > 0.25 || (cut > 0 && lengths.length > 3 && isNumbering(lengths));
}

function pascalString(records: Records, offset: number): TextField | null {
  if (isZeroColumn(records, offset) || !records.every((record) => textAt(record, offset, 'pascal')))
    return null;
  const field = { offset, capacity: Math.max(...byteColumn(records, offset)), style: 'pascal' } as const;
  if (textEnd(field) > (records[0]?.length ?? 0)) return null;
  const isWord = (text: Uint8Array): boolean => text[0] !== SPACE && isWordLike(text);
  if (offset > 0 && share(records, (record) => isWord(getText(record, field))) < 0.5) return null;
  return isNumberBeforeText(records, field) ? null : field;
}

/** Whether padding gives way to numbers here, in the records whose text has ended. */
function paddingEnds(ended: Records, clubs: number, at: number, pad: number): boolean {
  if (
    ended.length < Math.max(2, pad === SPACE ? 0 : clubs / 2) ||
    ended.some((record) => record[at - 1] !== pad)
  )
    return false;
  const bytes = byteColumn(ended, at);
  if (pad === SPACE) return bytes.some((byte) => byte !== SPACE);
  const isNumber = new Set(bytes).size > 2 || bytes.every((byte) => byte < 0x40 && byte !== SPACE);
  if (bytes.every(Boolean) && (isNumber || startsText(ended, at))) return true;
  return share(bytes, (byte) => byte > 0 && byte < 0x40) > 0.5 && !isConstant(bytes.filter(Boolean));
}

/** A number that happens to be a letter is followed by the name's capital, and only then by small letters. */
function opensName(record: Uint8Array, at: number): boolean {
  const [first = 0, second = 0, third = 0] = [record[at], record[at + 1], record[at + 2]];
  const isAhead = isLetter(second) && !isLowerCase(second) && isLowerCase(third);
  return (isLetter(first) || first >= 0x80) && isPrintable(second) && !isAhead;
}

function characterArray(records: Records, offset: number): TextField | null {
  if (share(records.slice(0, SAMPLE), (record) => opensName(record, offset)) < 0.6) return null;
  const texts = records.flatMap((record) => textAt(record, offset, 'characters') ?? []);
  const isName = (text: Uint8Array): boolean => text.length > 2 && isWordLike(text);
  if (texts.length < records.length || share(texts, isName) < 0.6) return null;

  const ends = texts.map((text) => offset + text.length - Number(text.at(-1) === SPACE));
  const pads = records.flatMap((record, club) =>
    isPadding(record, offset + (texts[club]?.length ?? 0)) ? [record[ends[club] ?? 0]] : [],
  );
  // The stale end of a longer text is the same in record after record.
  if (pads.length * 4 < records.length || new Set(texts.map(String)).size * 2 <= records.length) return null;
  const pad = share(pads, (byte) => byte === SPACE) > 0.2 ? SPACE : 0;

  // A name that fills the array runs on into the next number, if that is printable.
  const longest = Math.max(...ends);
  let end = offset + 1;
  const endedBy = (at: number): Records => records.filter((_, club) => (ends[club] ?? 0) < at);
  while (end < longest && !paddingEnds(endedBy(end), records.length, end, pad)) end++;
  return { offset, capacity: end - offset, style: pad === SPACE ? 'space-padded' : 'zero-padded' };
}

function startsText(records: Records, at: number): boolean {
  const isCapitalised = share(records.slice(0, SAMPLE), (record) => !isLowerCase(record[at] ?? 0)) > 0.8;
  return (pascalString(records, at) ?? (isCapitalised ? characterArray(records, at) : null)) !== null;
}

/** Stale text is printable and has no gaps, so anything else after the longest text belongs to another field. */
function withRoom(records: Records, field: TextField): Text {
  const dirty = records.some((record) =>
    record.subarray(textStart(field) + getText(record, field).length, textEnd(field)).some(isControl),
  );
  const isOtherField = (at: number): boolean => {
    if (field.style === 'space-padded') return records.some((record) => record[at] !== SPACE);
    if (isZeroColumn(records, at)) return false;
    const bytes = byteColumn(records, at);
    const startsYear = records.every((record) => record[at + 1] === 7) && share(bytes, isLetter) < 0.5;
    if (startsYear && bytes.every((byte) => byte > 0x40)) return true;
    if (dirty) return !isConstant(bytes) && Math.max(...bytes) < 0x40;
    return bytes.some(isControl) || isZeroColumn(records, at - 1);
  };
  let roomEnd = textEnd(field);
  const limit = Math.min(records[0]?.length ?? 0, textStart(field) + 255);
  while (roomEnd < limit && !isOtherField(roomEnd) && !startsText(records, roomEnd)) roomEnd++;
  return { ...field, roomEnd, dirty };
}

/** Every text field of the record, in order. */
export function findTexts(records: Records): Text[] {
  const texts: Text[] = [];
  for (let offset = 0; offset < (records[0]?.length ?? 0) && texts.length < MOST_TEXTS; offset++) {
    const field = pascalString(records, offset) ?? characterArray(records, offset);
    if (!field) continue;
    const text = withRoom(records, field);
    texts.push(text);
    offset = text.roomEnd - 1;
  }
  return texts;
}
