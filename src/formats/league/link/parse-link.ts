// Apart from the making of links, which a member who opens one need not download.

import { MOST_TEAMS, type Teams } from '../../../core/association/association';
import { checksumOf } from '../../../core/checksum';
import { fail, ok, type Result } from '../../../core/result';
import { LEAGUE_VERSION, type Versioned } from '../teams';
import { parseBody } from './body';
import { codeAdditions, type LeagueToWrite } from './code-additions';
import { codeLeague } from './code-league';
import { codeText, primeText } from './code-text';
import { type Coder, derive, type Given, TooLarge } from './coder';
import { DIGITS } from './range-coder';

export type LinkProblem =
  | { readonly code: 'not-a-link' | 'cut-short' | 'corrupt' | 'too-large' }
  | { readonly code: 'newer'; readonly version: number };

export const LINK_ROUTE = /(?:#|%23)(?:\/|%2F)view(?:\/|%2F)/i;

// Every version keeps this header, so that a newer link can be told from a damaged one.
export const AT = { version: 1, length: 2, checksum: 6, body: 12 } as const;
const MOST_CHARACTERS = 500_000;

interface TeamsToWrite extends Pick<Teams, 'association'> {
  readonly leagues: readonly LeagueToWrite[];
}

/** All the leagues go through one coder, so a name that the teams share is cheap from its second time. */
export function codeTeams(coder: Coder, given: Given<TeamsToWrite>): unknown {
  const contents = coder.count(
    'more leagues',
    derive(given, ({ leagues, association }) => 2 * (leagues.length - 1) + Number(association !== null)),
  );
  const length = Math.floor(contents / 2) + 1;
  if (!given && length > MOST_TEAMS) throw new TooLarge();
  const leagues = Array.from({ length }, (_, index) => {
    const written = given?.leagues[index];
    return codeAdditions(coder, codeLeague(coder, written?.league), written);
  });
  if (contents % 2 === 0) return { leagues };
  const name = codeText(coder, given?.association?.name);
  const rgb = derive(given?.association?.colour, (colour) => Number.parseInt(colour.slice(1), 16));
  const colour = `#${coder
    .below(2 ** 24, rgb)
    .toString(16)
    .padStart(6, '0')}`;
  return { leagues, association: { name, colour } };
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
export function decodeLink(text: string): Result<Versioned, LinkProblem> {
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
  const parsed = parseBody(body, (coder) => {
    primeText(coder);
    return version === 1 ? { leagues: [codeLeague(coder, undefined)] } : codeTeams(coder, undefined);
  });
  return parsed.ok ? ok({ data: parsed.value, version }) : parsed;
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
