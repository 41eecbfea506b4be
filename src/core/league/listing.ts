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
    /** The source names the two clubs without saying which was at home, as in "A beat B 4-0". */
    readonly sidesUnsure?: boolean;
    /** What else its line said, such as a shoot-out or the scorers. */
    readonly rest?: string;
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
  /** Clubs marked as having withdrawn. */
  readonly withdrawn?: readonly string[];
}

/** A part of a source that could be a league: a série of a page, a sheet of a workbook, a season of a file. */
export interface ListedSection {
  /** Its headings, widest first, such as "2.ª Fase" and "Série A". */
  readonly headings: readonly string[];
  readonly results: ListedResults | null;
  readonly table: ListedTable | null;
}
