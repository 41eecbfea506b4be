import { fromBase32, toBase32 } from '@exodus/bytes/base32.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { checksumOf } from '../../core/checksum';
import { WORD_LIMITS, wordProblem } from '../../core/hangman/game';
import { tidyName } from '../../core/names';
import { fail, ok, type Result } from '../../core/result';
import { LIST_LIMITS, type ListedWord, makeListLine, type NamedList, parseListLines } from './listed-words';

export type ListLinkProblem = 'cut-short' | 'corrupt' | 'newer';

const VERSION = 1;
// Every version keeps this header, so that a newer link can be told from a damaged one.
const AT = { version: 1, length: 2, checksum: 6, body: 13 } as const;
const BASE = 36;
/** More than the longest list takes, packed or unpacked. */
const MOST_BYTES = 200_000;

/** The name, then a word a line. Base 32 has no sign that a chat would take for emphasis, and suits a QR code. */
function makeBody({ name, words }: NamedList): string {
  const text = [name, ...words.map(makeListLine)].join('\n');
  return toBase32(deflateSync(strToU8(text), { level: 9 }), { padding: false });
}

function parseBody(body: string): NamedList | null {
  try {
    const [name = '', ...lines] = strFromU8(
      inflateSync(fromBase32(body), { out: new Uint8Array(MOST_BYTES) }),
    ).split('\n', LIST_LIMITS.sentWords + 2);
    const words = parseListLines(lines.join('\n'));
    const isWhole = words.length <= LIST_LIMITS.sentWords && words.every(isPlayable);
    return isWhole ? { name: tidyName(name).slice(0, LIST_LIMITS.name), words } : null;
  } catch {
    return null;
  }
}

function checksum(version: number, body: string): string {
  return checksumOf(version + body)
    .toString(BASE)
    .padStart(AT.body - AT.checksum, '0');
}

/** What follows `#/hangman/list/`: letters and digits, in which no word can be read. Null for too long a list. */
export function makeListLink(list: NamedList): string | null {
  if (list.words.length > LIST_LIMITS.sentWords) return null;
  const body = makeBody(list);
  const length = body.length.toString(BASE).padStart(AT.checksum - AT.length, '0');
  return `W${VERSION}${length}${checksum(VERSION, body)}${body}`;
}

function isPlayable({ word, clue }: ListedWord): boolean {
  return !wordProblem(word) && clue.length <= WORD_LIMITS.clue && !/\p{Cc}/u.test(clue);
}

/** Whatever a message runs on to the payload's end, such as a full stop, is ignored. */
export function parseListLink(text: string): Result<NamedList, ListLinkProblem> {
  // Mail breaks long lines, and an address bar escapes the breaks.
  const payload = text.replace(/%[\dA-F]{2}|\s/gi, '');
  if (payload.length < AT.body) return fail('cut-short');
  if (!/^W\d/.test(payload)) return fail('corrupt');
  const version = Number(payload[AT.version]);
  const length = Number.parseInt(payload.slice(AT.length, AT.checksum), BASE);
  const body = payload.slice(AT.body, AT.body + length);
  if (payload.slice(AT.checksum, AT.body) !== checksum(version, body))
    return fail(body.length < length ? 'cut-short' : 'corrupt');
  if (version > VERSION) return fail('newer');

  const list = body.length <= MOST_BYTES && parseBody(body);
  return list ? ok(list) : fail('corrupt');
}
