import type { Figure } from './totals';

export interface NumberField<Role extends string> {
  readonly role: Role;
  readonly offset: number;
  readonly size: 1 | 2 | 4;
}

export interface NameField {
  readonly offset: number;
  /** Bytes of text, not counting a Pascal string's length byte. */
  readonly capacity: number;
  readonly style: 'pascal' | 'zero-padded' | 'space-padded';
  readonly encoding: 'windows-1252' | 'cp850' | 'utf-8';
}

/** Where a Pascal program keeps each figure in its table file. */
export interface TableLayout {
  readonly headerBytes: number;
  readonly recordBytes: number;
  readonly name: NameField;
  readonly fields: readonly NumberField<Figure | 'position' | 'goalDifference'>[];
}

/** The table file that a league came from, kept so that the same program can read what is written back. */
export interface TableSource {
  readonly layout: TableLayout;
  /** The file's bytes in base64: what Salão does not understand in them is written back untouched. */
  readonly base64: string;
}
