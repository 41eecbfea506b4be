import type { Column } from '../reading';
import { byteColumn, isZeroColumn, overlaps, type Records, type Span, textSpans } from './spans';
import type { Text } from './texts';

const MOST_REALS = 16;

function realAt(records: Records, { offset, size }: Span): Column | null {
  const values: number[] = [];
  for (const record of records) {
    const view = new DataView(record.buffer, record.byteOffset + offset, size);
    const value = size === 8 ? view.getFloat64(0, true) : view.getFloat32(0, true);
    if (value !== 0 && !(Math.abs(value) > 1e-3 && Math.abs(value) < 1e4)) return null;
    values.push(Math.round(value * 100) / 100);
  }
  return { role: null, offset, size, signed: true, isReal: true, values };
}

/** A small Single passes for the top of a Double, with whole numbers where the Double's last digits would be. */
function holdsWholeNumbers(records: Records, offset: number): boolean {
  const isSmall = byteColumn(records, offset + 3).every((byte) => byte < 0x30);
  return isSmall && records.some((record) => record.subarray(offset, offset + 4).some(Boolean));
}

/** The Doubles and Singles, such as a percentage: their bytes must not be taken for figures. */
export function findReals(records: Records, texts: readonly Text[]): Column[] {
  const reals: Column[] = [];
  const isFree = (span: Span): boolean =>
    span.offset >= 0 && !overlaps([...textSpans(texts), ...reals], span);
  // Too few clubs have their goals in the range of an exponent by chance.
  for (
    let end = records.length < 4 ? 0 : (records[0]?.length ?? 0);
    end > 0 && reals.length < MOST_REALS;
    end--
  ) {
    if (isZeroColumn(records, end - 1)) continue;
    const [double, single] = [8, 4].map((size) => {
      const span = { offset: end - size, size };
      return isFree(span) ? realAt(records, span) : null;
    });
    const real = double && !(single && holdsWholeNumbers(records, double.offset)) ? double : single;
    const hasLastDigits = real && byteColumn(records, real.offset).some((byte) => byte === 0 || byte >= 0x80);
    if (real && hasLastDigits && new Set(real.values).size > 1) reals.push(real);
  }
  return reals;
}
