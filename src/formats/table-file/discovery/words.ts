import { isPrintable, SPACE } from '../fields';

/** A Pascal string starts with its length. An array of characters just starts. */
export type TextKind = 'pascal' | 'characters';

const LONGEST_TEXT = 255;

export function isLetter(byte: number): boolean {
  return (byte >= 0x41 && byte <= 0x5a) || isLowerCase(byte);
}

export function isLowerCase(byte: number): boolean {
  return byte >= 0x61 && byte <= 0x7a;
}

export function isControl(byte: number): boolean {
  return byte > 0 && !isPrintable(byte);
}

/** Whether the bytes could be a name in any of the encodings, rather than numbers that happen to be printable. */
export function isWordLike(text: Uint8Array): boolean {
  let letters = 0;
  let others = 0;
  for (const byte of text) {
    if (isLetter(byte)) letters++;
    else if (byte !== SPACE && (byte < 0x30 || byte > 0x39)) others++;
  }
  return letters > 0 && letters >= others;
}

export function isPadding(bytes: Uint8Array, at: number): boolean {
  return bytes[at] === 0 || (bytes[at] === SPACE && bytes[at + 1] === SPACE);
}

/** The text that starts here, as far as the bytes go: empty in an unused slot, null if there is none. */
export function textAt(bytes: Uint8Array, at: number, kind: TextKind): Uint8Array | null {
  const first = bytes[at];
  if (first === undefined) return null;
  if (kind === 'pascal') {
    const end = Math.min(at + 1 + first, bytes.length);
    for (let next = at + 1; next < end; next++) if (!isPrintable(bytes[next] ?? 0)) return null;
    return bytes.subarray(at + 1, end);
  }
  if (isControl(first)) return null;
  let end = at;
  while (end - at < LONGEST_TEXT && isPrintable(bytes[end] ?? 0) && !isPadding(bytes, end)) end++;
  return bytes.subarray(at, end);
}
