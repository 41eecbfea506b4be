import { FIGURES } from './totals';

/** What a column of the record can mean. A `code` is the club's own number in the old program. */
export const ROLES = [...FIGURES, 'goalDifference', 'position', 'code'] as const;
export const COUNTER_ROLES = ['count', 'round'] as const;
export const ENCODINGS = ['windows-1252', 'cp850', 'cp860', 'utf-8'] as const;
const NAME_STYLES = ['pascal', 'zero-padded', 'space-padded'] as const;

export type Role = (typeof ROLES)[number];
export type CounterRole = (typeof COUNTER_ROLES)[number];
export type Encoding = (typeof ENCODINGS)[number];

/** A little-endian whole number. With no role, it is something that Salão cannot keep up to date. */
export interface NumberField<Meaning = Role> {
  readonly role: Meaning | null;
  readonly offset: number;
  readonly size: number;
  readonly signed: boolean;
}

export interface TextField {
  readonly offset: number;
  /** Bytes of text, not counting a Pascal string's length byte. */
  readonly capacity: number;
  readonly style: (typeof NAME_STYLES)[number];
}

/** Where a Pascal program keeps each figure in its table file. */
export interface TableLayout {
  readonly headerBytes: number;
  readonly recordBytes: number;
  /** Records in the file, used or not. Whatever follows them is a trailer. */
  readonly slots: number;
  /** The first so many slots that have a name are the clubs. */
  readonly clubs: number;
  /** Whether the records are in table order. If not, the program finds a club by its slot. */
  readonly ranked: boolean;
  readonly name: TextField;
  readonly encoding: Encoding;
  readonly fields: readonly NumberField[];
  /** The numbers in the header and trailer, by their offset in the file. */
  readonly counters: readonly NumberField<CounterRole>[];
}

/** The table file that a league came from, kept so that the same program can read what is written back. */
export interface TableSource {
  readonly layout: TableLayout;
  /** The file's bytes in base64: what Salão does not understand in them is written back untouched. */
  readonly base64: string;
}
