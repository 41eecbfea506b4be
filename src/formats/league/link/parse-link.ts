// Apart from the making of links, which a member who opens one need not download.

import { checksumOf } from '../../../core/checksum';
import { fail, type Result } from '../../../core/result';
import { LEAGUE_VERSION, type Versioned } from '../version';
import { bodyReader, tryReading } from './body';
import { codeLeague } from './code-league';
import { type CodedTeams, codeTeams } from './code-teams';
import { primeText } from './code-text';
import { DIGITS } from './range-coder';

export type LinkProblem =
  | { readonly code: 'not-a-link' | 'cut-short' | 'corrupt' | 'too-large' }
  | { readonly code: 'newer'; readonly version: number };

export const LINK_ROUTE = /(?:#|%23)(?:\/|%2F)view(?:\/|%2F)/i;

// Every version keeps this header, so that a newer link can be told from a damaged one.
export const AT = { version: 1, length: 2, checksum: 6, body: 12 } as const;
const MOST_CHARACTERS = 500_000;

export interface DecodedLink extends Versioned {
  /** If `data` has only the first teams, this reads the others, and gives them all. Call it once. */
  readonly decodeRest?: () => Result<DecodedLink, LinkProblem>;
}

/** The payload in an address or a pasted message, with any words that follow it run on; null if there is none. */
export function payloadIn(text: string): string | null {
  // Mail breaks long lines, and quotes them with ">".
  const unbroken = text.replace(/[\s>\u00ad\u200b]/g, '');
  const route = LINK_ROUTE.exec(unbroken);
  const payload = /^[\dA-Za-z]*/.exec(unbroken.slice(route ? route.index + route[0].length : 0))?.[0] ?? '';
  return /^L(\d|$)/.test(payload) || (route && payload === '') ? payload : null;
}

/** Reads a payload, a whole address, or a pasted message with the address in it. */
export function decodeLink(text: string): Result<DecodedLink, LinkProblem> {
  if (text.length > MOST_CHARACTERS) return fail({ code: 'too-large' });
  const payload = payloadIn(text);
  if (payload === null) return fail({ code: 'not-a-link' });
  if (payload.length < AT.body) return fail({ code: 'cut-short' });

  const version = Number(payload[AT.version]);
  const length = fromDigits(payload.slice(AT.length, AT.checksum));
  const body = payload.slice(AT.body, AT.body + length);
  if (payload.slice(AT.checksum, AT.body) !== checksum(version, body)) {
    return fail({ code: body.length < length ? 'cut-short' : 'corrupt' });
  }
  if (version > LEAGUE_VERSION) return fail({ code: 'newer', version });
  const decode = (code: () => CodedTeams): Result<DecodedLink, LinkProblem> =>
    tryReading(() => {
      const { data, codeRest } = code();
      return { data, version, decodeRest: codeRest && (() => decode(codeRest)) };
    });
  const coder = bodyReader(body);
  primeText(coder);
  return decode(() =>
    version === 1 ? { data: { leagues: [codeLeague(coder, undefined)] } } : codeTeams(coder, undefined),
  );
}

export function checksum(version: number, body: string): string {
  return toDigits(checksumOf(version + body), AT.body - AT.checksum);
}

export function toDigits(value: number, width: number): string {
  if (width === 0) return '';
  return toDigits(Math.floor(value / DIGITS.length), width - 1) + DIGITS.charAt(value % DIGITS.length);
}

function fromDigits(digits: string): number {
  return [...digits].reduce((value, digit) => value * DIGITS.length + DIGITS.indexOf(digit), 0);
}
