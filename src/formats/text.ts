/** Text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, Latin text shows itself by a zero in every other byte and hardly any in the rest.
  const start = bytes.subarray(0, 400);
  const zeroShare = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length / (start.length / 2);
  if (zeroShare(1) > 0.8 && zeroShare(0) < 0.02) return 'utf-16le';
  if (zeroShare(0) > 0.8 && zeroShare(1) < 0.02) return 'utf-16be';
  return null;
}

/** Bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1. */
export const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decodeWindows1252(bytes: Uint8Array): string {
  // Some runtimes decode this label as Latin-1.
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
}

/** Whether decoded bytes are text at all, rather than a photo or some other binary file. */
export function looksLikeText(text: string): boolean {
  const start = text.slice(0, 4000);
  const controls = start.replace(/[\t\n\f\r]/g, '').match(/\p{Cc}/gu) ?? [];
  return controls.length <= 1 + start.length / 200;
}

export function splitLines(text: string, most?: number): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/, most);
}
