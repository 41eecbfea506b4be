import { LIMITS } from '../../../core/league/limits';
import { fail, ok, type Result } from '../../../core/result';
import { DEFAULT_LAYOUT } from '../default-record';
import { decodeName } from '../encodings';
import { getNumber, getText, isPrintable, SPACE, slotAt } from '../fields';
import type { TableFileProblem } from '../reading';
import { isWordLike } from './words';

const { name, encoding, fields, recordBytes } = DEFAULT_LAYOUT;

/** Whether a record starts with a name, as far as its bytes go. */
function hasName(record: Uint8Array): boolean {
  const [length = 0] = record;
  return length > 0 && length <= name.capacity && getText(record, name).every(isPrintable);
}

function addsUp(record: Uint8Array): boolean {
  const [, played, won = 0, drawn = 0, lost = 0] = fields.map((field) => getNumber(record, field));
  return record.length === recordBytes && hasName(record) && played === won + drawn + lost;
}

/** Less than one record must not be confused with a line of text, which may start with a space or a line break. */
function isCutInFirstRecord(bytes: Uint8Array): boolean {
  const [length = 0] = bytes;
  const text = getText(bytes, name);
  if (bytes.length >= recordBytes || bytes.length < 2 || !hasName(bytes) || !isWordLike(text)) return false;
  const couldStartText = length >= SPACE || '\t\n\r'.includes(String.fromCharCode(length));
  return bytes[length + 1] === 0 || (!couldStartText && text.length + 1 === bytes.length);
}

function cutAt(record: Uint8Array, index: number): Result<never, TableFileProblem> {
  return fail({
    code: 'truncated',
    record: index + 1,
    club: decodeName(getText(record, name), encoding) || null,
  });
}

/** Whether most records are default ones. If so, no search is needed to tell where the file is cut or corrupt. */
export function checkDefaultFile(bytes: Uint8Array): Result<boolean, TableFileProblem> {
  if (isCutInFirstRecord(bytes)) return cutAt(bytes, 0);
  const slots = Math.min(Math.ceil(bytes.length / recordBytes), LIMITS.clubs + 1);
  const all = Array.from({ length: slots }, (_, slot) => slotAt(bytes, DEFAULT_LAYOUT, slot));
  const used = all.slice(0, all.findLastIndex((record) => record.some(Boolean)) + 1);
  const whole = used.filter((record) => record.length === recordBytes);
  if (whole.filter(addsUp).length * 2 <= whole.length) return ok(false);

  const rest = used[whole.length];
  // One byte more may be a counter or an end-of-file mark, which the table's totals will tell.
  if (rest && rest.length > 1 && hasName(rest)) return cutAt(rest, whole.length);
  const broken = whole.findIndex(
    (record) => !hasName(record) && (record[0] !== 0 || isPrintable(record[1] ?? 0)),
  );
  const isInside = bytes.length % recordBytes === 0 || whole.slice(broken).some(addsUp);
  return broken >= 0 && isInside ? fail({ code: 'corrupt', record: broken + 1, club: null }) : ok(true);
}
