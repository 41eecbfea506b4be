// The browser's own decoder, and a correct one in Node 20, which reads Windows-1252 as Latin-1.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { analyse } from 'chardet';

/** chardet takes seconds over megabytes, so it sees this much, from where the text stops being ASCII. */
const SAMPLE_BYTES = 8192;
/** What chardet gives UTF-8 when it has seen nothing for or against. */
const NO_EVIDENCE = 10;

/** A user's file as text: UTF-8, UTF-16 with its mark, or Windows-1252. Keep this module out of the first load. */
export function decodeText(bytes: Uint8Array): string {
  const start = Math.max(
    0,
    bytes.findIndex((byte) => byte > 0x7f),
  );
  const unicode = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).find(
    ({ name, confidence }) => /^UTF-(?:8|16)/.test(name) && confidence > NO_EVIDENCE,
  );
  return new TextDecoder(unicode?.name ?? 'windows-1252').decode(bytes);
}
