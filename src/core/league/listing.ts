import type { Outcome, Schedule } from './league';
import type { ClubRecord } from './totals';

/** A match as a file or message gives it: clubs by name, not yet matched to a league. */
export type ListedMatch = Outcome &
  Schedule & {
    /** Its line or row in the source, from 1. */
    readonly line: number;
    readonly round: number | null;
    readonly home: string;
    readonly away: string;
  };

export interface ListedResults {
  readonly title: string | null;
  readonly matches: readonly ListedMatch[];
  /** Clubs named as having a bye. */
  readonly resting: readonly string[];
}

/** A table as a file gives it, in the file's order. */
export interface ListedTable {
  readonly title: string | null;
  readonly records: readonly ClubRecord[];
  /** The round that the file itself states, if it does. */
  readonly round: number | null;
}
