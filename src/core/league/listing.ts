import type { Goals, Outcome, Schedule } from './league';
import type { ClubRecord } from './totals';

export interface ListedGoals extends Goals {
  /** 0 for the home club; null if the source does not say. */
  readonly side: 0 | 1 | null;
}

export interface ListedScorers {
  /** As it was written. */
  readonly text: string;
  readonly goals: readonly ListedGoals[];
  /** In the order of their minutes, which says nothing of their sides. */
  readonly isByMinute?: boolean;
  /** A lone name in brackets, or only names of places, which may be something else. */
  readonly isDoubtful?: boolean;
  readonly namesPlaces?: boolean;
  /** They close a list of matches, and may be about any of them. */
  readonly closesList?: boolean;
}

/** A stage of a knockout goes by the clubs left in it, so 2 is the final. */
export type ListedStage = number | 'third-place' | 'groups';

/** Where in a cup the source says that a match was. */
export interface CupPlace {
  readonly stage?: ListedStage;
  readonly leg?: 1 | 2;
}

/** A match as a file or message gives it: clubs by name, not yet matched to a league. */
export type ListedMatch = Outcome &
  Schedule &
  CupPlace & {
    /** Its line or row in the source, from 1. */
    readonly line: number;
    readonly round: number | null;
    readonly home: string;
    readonly away: string;
    /** The source names the two clubs without saying which was at home, as in "A beat B 4-0". */
    readonly sidesUnsure?: boolean;
    readonly listedScorers?: ListedScorers;
    /** What else its line said, and was not understood. */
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
