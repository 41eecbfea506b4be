import type { TableLayout, TableSource } from '../../core/league/table-layout';
import { textEnd, trailerStart } from './fields';

export function keepSource(layout: TableLayout, bytes: Uint8Array): TableSource {
  return { layout, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

/** The kept file, or null if it and its layout disagree, as they may in a league file edited by hand. */
export function sourceBytes({ layout, base64 }: TableSource): Uint8Array<ArrayBuffer> | null {
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  } catch {
    return null;
  }
  const fits =
    layout.slots > 0 &&
    layout.name.capacity > 0 &&
    trailerStart(layout) <= bytes.length &&
    textEnd(layout.name) <= layout.recordBytes &&
    layout.fields.every(({ offset, size }) => offset + size <= layout.recordBytes) &&
    layout.counters.every(({ offset, size }) => offset + size <= bytes.length);
  return fits ? bytes : null;
}
