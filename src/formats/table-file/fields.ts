import type { NumberField, TableLayout, TextField } from '../../core/league/table-layout';

export const SPACE = 0x20;

export type Place = Omit<NumberField, 'role'>;

export function getNumber(bytes: Uint8Array, { offset, size, signed }: Place): number {
  const top = bytes[offset + size - 1] ?? 0;
  let value = signed && top >= 0x80 ? top - 0x100 : top;
  for (let at = offset + size - 2; at >= offset; at--) value = value * 0x100 + (bytes[at] ?? 0);
  return value;
}

export function numberRange({ size, signed }: Place): { least: number; most: number } {
  const span = 0x100 ** size;
  return signed ? { least: -span / 2, most: span / 2 - 1 } : { least: 0, most: span - 1 };
}

export function setNumber(bytes: Uint8Array, { offset, size }: Place, value: number): void {
  for (let at = 0; at < size; at++) bytes[offset + at] = Math.floor(value / 0x100 ** at);
}

export function textStart({ offset, style }: Omit<TextField, 'capacity'>): number {
  return style === 'pascal' ? offset + 1 : offset;
}

export function textEnd(field: TextField): number {
  return textStart(field) + field.capacity;
}

/** The text itself, without the stale bytes that may follow it. */
export function getText(record: Uint8Array, field: TextField): Uint8Array {
  const room = record.subarray(textStart(field), textEnd(field));
  if (field.style === 'pascal') return room.subarray(0, record[field.offset] ?? 0);
  return room.includes(0) ? room.subarray(0, room.indexOf(0)) : room;
}

export function setText(record: Uint8Array, field: TextField, text: Uint8Array): void {
  record.fill(field.style === 'space-padded' ? SPACE : 0, textStart(field), textEnd(field));
  record.set(text, textStart(field));
  if (field.style === 'pascal') record[field.offset] = text.length;
}

export function hasText(record: Uint8Array, field: TextField): boolean {
  return getText(record, field).some((byte) => byte !== SPACE);
}

export function isPrintable(byte: number): boolean {
  return byte >= SPACE && byte !== 0x7f;
}

export type Frame = Pick<TableLayout, 'headerBytes' | 'recordBytes' | 'slots'>;

export function trailerStart({ headerBytes, recordBytes, slots }: Frame): number {
  return headerBytes + slots * recordBytes;
}

export function slotAt(bytes: Uint8Array, { headerBytes, recordBytes }: Frame, slot: number): Uint8Array {
  return bytes.subarray(headerBytes + slot * recordBytes, headerBytes + (slot + 1) * recordBytes);
}

/** The slots that hold the clubs. */
export function clubSlots(bytes: Uint8Array, layout: Frame & Pick<TableLayout, 'clubs' | 'name'>): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < layout.slots && slots.length < layout.clubs; slot++) {
    if (hasText(slotAt(bytes, layout, slot), layout.name)) slots.push(slot);
  }
  return slots;
}
