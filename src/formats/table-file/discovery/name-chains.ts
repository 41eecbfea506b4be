import { LIMITS } from '../../../core/league/limits';
import { SPACE } from '../fields';
import { groundShare } from './club-name';
import { isLetter, isLowerCase, isPadding, isWordLike, type TextKind, textAt } from './words';

/** Texts at a fixed stride: the sign of an array of records. */
export interface Chain {
  readonly kind: TextKind;
  readonly start: number;
  readonly stride: number;
  /** The slots that hold a text, counted from the first. */
  readonly named: readonly number[];
  /** How many different texts look like words. */
  readonly words: number;
}

const SEARCHED_BYTES = 70_000;
const RECORD_BYTES = { least: 6, most: 4096 };
const FIRST_NAMES = 60;
const SECOND_NAMES = 60;
/** More unused slots than this in a row end the clubs. */
const LONGEST_HOLE = 8;
const CHAINS = 5;

/** Whether this is the middle of a text, rather than a name after a number that happens to be a letter. */
function continuesText(bytes: Uint8Array, at: number): boolean {
  const [earlier = 0, before = 0, first = 0] = [bytes[at - 2], bytes[at - 1], bytes[at]];
  if (before === SPACE) return isLetter(earlier) || earlier >= 0x80;
  if (isLowerCase(first)) return isLetter(before) || before >= 0x80;
  return isLetter(before) && (isLetter(earlier) || earlier === SPACE) && !isLowerCase(bytes[at + 1] ?? 0);
}

function isMidWord(bytes: Uint8Array, at: number): boolean {
  return isLowerCase(bytes[at] ?? 0) && continuesText(bytes, at);
}

/** In a file padded with spaces any letter passes for a length, so padded texts count as arrays of characters only. */
function isOwnWord(bytes: Uint8Array, at: number, kind: TextKind, text: Uint8Array): boolean {
  if (!isWordLike(text) || text[0] === SPACE) return false;
  if (kind === 'characters') return !continuesText(bytes, at);
  return !text.some((byte, index) => byte === SPACE && text[index + 1] === SPACE);
}

function looksLikeName(bytes: Uint8Array, at: number, kind: TextKind): boolean {
  if (kind === 'characters' && (bytes[at] === SPACE || continuesText(bytes, at))) return false;
  const text = textAt(bytes, at, kind);
  if (!text || !isOwnWord(bytes, at, kind, text)) return false;
  return kind === 'pascal' || (text.length >= 3 && isPadding(bytes, at + text.length));
}

function fingerprint(text: Uint8Array): number {
  return text.reduce((hash, byte) => Math.imul(hash, 31) + byte, 0);
}

/** The chain through a text, followed both ways until something that is neither a text nor an unused slot. */
export function followChain(bytes: Uint8Array, through: number, stride: number, kind: TextKind): Chain {
  const places: number[] = [];
  const words = new Set<number>();
  for (const step of [-stride, stride]) {
    let hole = 0;
    for (let at = step < 0 ? through + step : through; places.length <= LIMITS.clubs + 1; at += step) {
      const text = textAt(bytes, at, kind);
      if (!text || text.length >= stride || hole > LONGEST_HOLE) break;
      const isCutOff = at + text.length + 1 >= bytes.length && bytes[at] !== 0 && !isPadding(bytes, at);
      if (!isCutOff && text.every((byte) => byte === SPACE)) hole++;
      else if (kind === 'characters' && (!isWordLike(text) || isMidWord(bytes, at))) break;
      else {
        hole = 0;
        places.push(at);
        if (isOwnWord(bytes, at, kind, text)) words.add(fingerprint(text));
      }
    }
  }
  const start = Math.min(through, ...places);
  const named = places.map((at) => (at - start) / stride).sort((a, b) => a - b);
  return { kind, start, stride, named, words: words.size };
}

/** Regular holes mean that the true stride is a multiple of this one. */
function isDense({ named }: Chain): boolean {
  const holes = named.filter((slot, index) => slot - (named[index - 1] ?? -1) > 1);
  return named.length > 0 && holes.length * 4 <= named.length;
}

function chainsOf(bytes: Uint8Array, kind: TextKind): Chain[] {
  const starts: number[] = [];
  const end = Math.min(bytes.length, SEARCHED_BYTES);
  for (let at = 0; at < end && starts.length < FIRST_NAMES + SECOND_NAMES; at++) {
    if (looksLikeName(bytes, at, kind)) starts.push(at);
  }
  const chains = new Map<string, Chain>();
  for (const [index, first] of starts.slice(0, FIRST_NAMES).entries()) {
    for (const second of starts.slice(index + 1, index + 1 + SECOND_NAMES)) {
      const stride = second - first;
      if (stride < RECORD_BYTES.least || stride > RECORD_BYTES.most) continue;
      const key = `${stride} ${first % stride}`;
      const known = chains.get(key);
      if (known && first <= known.start + stride * (known.named.at(-1) ?? 0)) continue;
      const chain = followChain(bytes, first, stride, kind);
      if (
        isDense(chain) &&
        chain.words > (known?.words ?? 1) &&
        (kind === 'pascal' || chain.words * 2 >= chain.named.length)
      )
        chains.set(key, chain);
    }
  }
  return [...chains.values()];
}

export function textsAlong(bytes: Uint8Array, { start, stride, kind, named }: Chain): Uint8Array[] {
  return named.map((slot) => textAt(bytes, start + slot * stride, kind) ?? new Uint8Array());
}

/** A ground exactly half a record after each name makes a chain of twice the length. */
function alternates(bytes: Uint8Array, chain: Chain): boolean {
  const texts = textsAlong(bytes, chain);
  const [even = 0, odd = 0] = [0, 1].map((side) =>
    groundShare(texts.filter((_, at) => (chain.named[at] ?? 0) % 2 === side)),
  );
  return texts.length >= 6 && even * odd === 0 && even + odd > 0.35;
}

/** The likeliest chains, longest first. */
export function findChains(bytes: Uint8Array): Chain[] {
  const chains = [...chainsOf(bytes, 'pascal'), ...chainsOf(bytes, 'characters')];
  chains.sort(
    (a, b) => b.words - a.words || b.kind.localeCompare(a.kind) || a.start - b.start || a.stride - b.stride,
  );
  const longest = chains[0]?.words ?? 0;
  const isRepeat = ({ stride, kind, named }: Chain, index: number): boolean =>
    chains
      .slice(0, index)
      .filter((other) => other.stride === stride && other.kind === kind && other.named.length >= named.length)
      .length > 1;
  return chains
    .filter(
      (chain, index) =>
        chain.words * 2.5 >= longest && index < 40 && !isRepeat(chain, index) && !alternates(bytes, chain),
    )
    .slice(0, CHAINS);
}
