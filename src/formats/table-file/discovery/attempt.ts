import { LIMITS } from '../../../core/league/limits';
import { COUNTS } from '../../../core/league/totals';
import { balanceOf } from '../../table-laws/laws';
import { median, share } from '../../table-laws/series';
import { decodeName, guessEncoding } from '../encodings';
import { getText, trailerStart } from '../fields';
import type { TableFileProblem } from '../reading';
import { type Framing, findFraming, type Search } from './framing';
import { type Chain, textsAlong } from './name-chains';
import { isWordLike } from './words';

/** The table along one chain of names, and what is wrong with the file if that is the table. */
export interface Attempt {
  readonly framing: Framing;
  readonly problem: TableFileProblem | null;
}

export const TOO_MANY = { code: 'too-many-clubs', limit: LIMITS.clubs } as const;
/** The most that may surround records whose numbers prove nothing. */
export const SURROUNDING_BYTES = 300;
/** No count in a real table comes near this. */
const ABSURD = 5000;

function nameIn(bytes: Uint8Array, chain: Chain, slot: number): string | null {
  const texts = textsAlong(bytes, chain);
  const text = texts[chain.named.indexOf(slot)];
  return (text && decodeName(text, guessEncoding(texts).encoding)) || null;
}

/** Names at a stride also occur in fonts, archives and databases. */
function isTable(bytes: Uint8Array, framing: Framing): boolean {
  const { records, name, proven, columns, headerBytes, isDefault } = framing;
  const around = headerBytes + bytes.length - trailerStart(framing);
  if (isDefault && (proven || records.length > 2)) return true;
  if (share(records, (record) => isWordLike(getText(record, name))) < 0.5 || records.length < 2) return false;
  if (records.length < 4)
    return around <= 16 && name.capacity > 2 && (proven || framing.doubts.includes('all-zero'));
  if (proven && balanceOf(framing.figures) === 'all' && records.length >= 6) return true;
  return (
    around <= (proven ? 3 * framing.recordBytes * records.length : SURROUNDING_BYTES) &&
    columns.some(({ role }) => role)
  );
}

export function isWhole({ figures, counters }: Framing): boolean {
  return balanceOf(figures) !== 'none' || counters.some(({ role }) => role === 'count');
}

/** A record that cannot be read ends the chain, and leaves a table that does not add up beside a record's worth of bytes. */
function damage(bytes: Uint8Array, chain: Chain, framing: Framing): TableFileProblem | null {
  const { headerBytes, recordBytes, slots, records, figures, isDefault } = framing;
  if (records.length > LIMITS.clubs) return TOO_MANY;
  const isAbsurd = (club: number): boolean =>
    COUNTS.filter((figure) => Math.abs(figures[figure]?.[club] ?? 0) > ABSURD).length > 1;
  const absurd = records.findIndex((_, club) => isAbsurd(club));
  if (absurd >= 0)
    return { code: 'corrupt', record: absurd + 1, club: nameIn(bytes, chain, chain.named[absurd] ?? 0) };

  const trailerBytes = bytes.length - trailerStart(framing);
  const fillsSlots = (headerBytes + trailerBytes) % recordBytes === 0;
  const excused =
    isDefault && fillsSlots
      ? balanceOf(figures) === 'all'
      : isWhole(framing) || (!framing.proven && !fillsSlots);
  if (excused) return null;
  const before = Math.floor(headerBytes / recordBytes);
  if (bytes.subarray(0, before * recordBytes).some(Boolean))
    return { code: 'corrupt', record: before, club: null };
  return trailerBytes >= recordBytes ? { code: 'corrupt', record: slots + 1, club: null } : null;
}

/** Whether the last name may be a title in the trailer: it stands apart, or odd bytes follow it, and it fits no table. */
function endsInTitle(bytes: Uint8Array, { named }: Chain, framing: Framing): boolean {
  const { figures, counters, records } = framing;
  if (records.length < named.length || counters.some(({ role }) => role === 'count')) return false;
  const standsApart = (named.at(-1) ?? 0) - (named.at(-2) ?? 0) > 1;
  const hasOddEnd =
    trailerStart(framing) < bytes.length &&
    !counters.some(({ role, offset }) => role && offset >= trailerStart(framing));
  return (
    (standsApart || hasOddEnd) &&
    (balanceOf(figures) !== 'all' || (figures.played?.at(-1) === 0 && median(figures.played) > 1))
  );
}

/** A title in the header may lie one stride before the first name. The count of clubs beside it gives it away. */
function withoutFirst(search: Search, chain: Chain, whole: Framing): Framing | null {
  const { bytes } = search;
  const { start, stride, named } = chain;
  const fitsTable = balanceOf(whole.figures) === 'all' && whole.figures.played?.[0] !== 0;
  if (fitsTable || named[1] !== 1 || !bytes.subarray(0, start + stride).includes(named.length - 1))
    return null;
  const rest = { ...chain, start: start + stride, named: named.slice(1).map((slot) => slot - 1) };
  const framing = findFraming(search, rest);
  const isCounted = framing?.counters.some(({ role, offset }) => role === 'count' && offset < rest.start);
  return framing?.proven && isCounted && balanceOf(framing.figures) === 'all' ? framing : null;
}

export function tableAlong(search: Search, chain: Chain): Attempt | null {
  const { bytes } = search;
  const last = chain.named.at(-1) ?? 0;
  const withoutLast = (): Framing | null => {
    const shorter = last > 0 && findFraming(search, { ...chain, named: chain.named.slice(0, -1) });
    return shorter && isTable(bytes, shorter) ? shorter : null;
  };
  const framing = findFraming(search, chain);
  if (framing) {
    const shorter = endsInTitle(bytes, chain, framing) ? withoutLast() : null;
    if (shorter?.proven && balanceOf(shorter.figures) === 'all') return { framing: shorter, problem: null };
    const headed = withoutFirst(search, chain, framing);
    if (headed) return { framing: headed, problem: null };
    return isTable(bytes, framing) ? { framing, problem: damage(bytes, chain, framing) } : null;
  }
  // The last name has no whole record: the file is cut short, unless that is a trailer after a whole table.
  const shorter = chain.start + (last + 1) * chain.stride > bytes.length ? withoutLast() : null;
  if (!shorter) return null;
  const club = nameIn(bytes, chain, last);
  const isTrailer =
    isWhole(shorter) && !(shorter.isDefault && (club || balanceOf(shorter.figures) === 'some'));
  return { framing: shorter, problem: isTrailer ? null : { code: 'truncated', record: last + 1, club } };
}
