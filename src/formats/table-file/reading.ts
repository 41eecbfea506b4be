import type { ListedTable } from '../../core/league/listing';
import type { CounterRole, Encoding, NumberField, Role, TableSource } from '../../core/league/table-layout';
import type { Figure } from '../../core/league/totals';

/** Records count from 1. `club` is the name in that record, as far as it can be read. */
export type TableFileProblem =
  | { readonly code: 'empty' | 'not-a-table' }
  | { readonly code: 'truncated' | 'corrupt'; readonly record: number; readonly club: string | null }
  | { readonly code: 'duplicate-club'; readonly record: number; readonly club: string }
  | { readonly code: 'too-many-clubs' | 'too-large'; readonly limit: number };

/** What the bytes cannot decide. The reading holds the best guess, and `TableChoices` overrules it. */
export type Doubt =
  /** Nothing has been played, so neither the columns nor their width show. */
  | 'all-zero'
  /** A column, such as the draws, is zero for every club: only its place suggests what it is. */
  | 'empty-column'
  /** One goals column, which may be those scored or those conceded. */
  | 'lone-goals'
  /** The table's laws fit more than one naming of the columns, or confirm none. */
  | 'columns'
  | 'points-per-win'
  /** More than one text in the record could be the club's name. */
  | 'name'
  | 'encoding'
  /** A number in the header or trailer may be the count of clubs or the round. */
  | 'counters';

/** A number that breaks the table's laws. The table is still read as the file has it. */
export type Oddity =
  | {
      readonly code: 'played-differs';
      readonly club: string;
      readonly stated: number;
      readonly expected: number;
    }
  | {
      readonly code: 'goal-difference-differs';
      readonly club: string;
      readonly stated: number;
      readonly expected: number;
    }
  | {
      readonly code: 'unlikely-number';
      readonly club: string;
      readonly figure: Figure;
      readonly stated: number;
    }
  | { readonly code: 'unbalanced-results'; readonly won: number; readonly lost: number }
  | { readonly code: 'unbalanced-goals'; readonly goalsFor: number; readonly goalsAgainst: number }
  /** The totals lack whole clubs, as in a file cut between two records. `club` is the last one there. */
  | { readonly code: 'clubs-missing'; readonly club: string };

export interface Column extends NumberField {
  /** A Real, such as a percentage, is shown but can take no role. */
  readonly isReal?: true;
  /** By club, in file order. */
  readonly values: readonly number[];
}

export interface Counter extends NumberField<CounterRole> {
  readonly value: number;
}

interface TextColumn {
  readonly offset: number;
  readonly values: readonly string[];
  readonly isName: boolean;
}

export interface TableReading {
  readonly table: ListedTable;
  readonly pointsPerWin: number;
  /** Whether the file is in table order. */
  readonly ranked: boolean;
  readonly encoding: Encoding;
  /** Null for the default record. */
  readonly source: TableSource | null;
  /** Figures that the file lacks and the others give. */
  readonly derived: readonly Figure[];
  /** They stay listed after the user has chosen, so that the questions stay on screen. */
  readonly doubts: readonly Doubt[];
  readonly oddities: readonly Oddity[];
  readonly columns: readonly Column[];
  readonly texts: readonly TextColumn[];
  readonly counters: readonly Counter[];
}

/** The user's answers. Whatever is left out stays as guessed. */
export interface TableChoices {
  /** By a column's offset. A role given here leaves the column that was guessed to have it. */
  readonly roles?: Readonly<Record<number, Role | null>>;
  readonly counters?: Readonly<Record<number, CounterRole | null>>;
  /** For an all-zero table. It moves the columns, so `roles` starts afresh when it changes. */
  readonly numberBytes?: 1 | 2 | 4;
  readonly pointsPerWin?: number;
  /** The offset of one of the reading's `texts`. */
  readonly nameOffset?: number;
  readonly encoding?: Encoding;
  readonly ranked?: boolean;
}
