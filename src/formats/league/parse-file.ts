// Apart from the making of files, which a member who reads the site's need not download.

import { Inflate } from 'fflate/browser';
import { checksumOf } from '../../core/checksum';
import { LIMITS } from '../../core/league/limits';
import { fail, ok, type Result } from '../../core/result';
import { LEAGUE_VERSION, type Versioned } from './version';

export type LeagueFileProblem =
  | { readonly code: 'unrelated' | 'truncated' | 'corrupt' | 'too-large' }
  | { readonly code: 'newer'; readonly version: number };

export const MAGIC = [0x89, ...new TextEncoder().encode('LIGA'), 0];
// Every version keeps this header, so that a newer file can be told from a damaged one.
export const AT = { length: 6, checksum: 10, version: 14, body: 16 } as const;
// Room for the most matches allowed, each at a ground with the longest name, and their stamps.
const MOST_JSON_BYTES = 36_000_000;
// DEFLATE expands about 1,000 times at most, so one step passes the cap by no more than 2 MB.
const STEP_BYTES = 2_048;

/** Whether the bytes begin like a league file, whole or not. */
export function isLeagueFile(bytes: Uint8Array): boolean {
  return bytes.length > 1 && bytes.subarray(0, MAGIC.length).every((byte, index) => byte === MAGIC[index]);
}

export function decodeFile(bytes: Uint8Array): Result<Versioned, LeagueFileProblem> {
  if (!isLeagueFile(bytes)) return fail({ code: 'unrelated' });
  if (bytes.length > LIMITS.fileBytes) return fail({ code: 'too-large' });
  if (bytes.length < AT.body) return fail({ code: 'truncated' });

  const header = new DataView(bytes.buffer, bytes.byteOffset, AT.body);
  const length = header.getUint32(AT.length, true);
  const isIntact = header.getUint32(AT.checksum, true) === checksumOf(bytes.subarray(AT.version));
  if (!isIntact && bytes.length < length) return fail({ code: 'truncated' });
  if (!isIntact || bytes.length !== length) return fail({ code: 'corrupt' });
  const version = header.getUint16(AT.version, true);
  if (version > LEAGUE_VERSION) return fail({ code: 'newer', version });

  const json = unpackJson(bytes.subarray(AT.body));
  if (!json.ok) return json;
  return ok({ data: version === 1 ? { leagues: [json.value] } : json.value, version });
}

/** Inflates in steps, and gives up as soon as the text passes its limit. */
function unpackJson(packed: Uint8Array): Result<unknown, { readonly code: 'corrupt' | 'too-large' }> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    for (let start = 0; start < packed.length; start += STEP_BYTES) {
      inflater.push(packed.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= packed.length);
      if (size > MOST_JSON_BYTES) return fail({ code: 'too-large' });
    }
    return ok(JSON.parse(text));
  } catch {
    return fail({ code: 'corrupt' });
  }
}
