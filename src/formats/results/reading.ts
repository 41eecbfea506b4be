import type { Day } from '../../core/days';
import type { League } from '../../core/league/league';
import type { ListedResults, ListedTable } from '../../core/league/listing';

export interface ReadContext {
  /** Gives a year to dates that lack one. */
  readonly today: Day;
  /** The names in the current league, which settle lines that could be split in two ways. */
  readonly knownClubs: readonly string[];
}

export type SkipReason =
  | 'not-a-result'
  /** It may be a match or a table row, but could be read in more than one way. */
  | 'ambiguous'
  /** Over the limit, negative, not whole, or given for one club only. */
  | 'impossible-score'
  | 'score-as-date'
  /** A score at half-time, or of a match still being played. */
  | 'unfinished'
  | 'same-club'
  | 'bad-name'
  | 'bad-round'
  /** A club already in the table, or a match already in the log. */
  | 'repeated'
  /** A table's row with something other than a whole number among its figures. */
  | 'bad-figure'
  /** A row of a second table, such as another group's. */
  | 'other-table';

export interface Skipped {
  readonly line: number;
  readonly text: string;
  readonly reason: SkipReason;
}

/** Something assumed or left aside, which the user should know before importing. */
export type Note =
  | {
      readonly code:
        | 'year-assumed'
        /** Every date could be read either way round, such as 07/09. */
        | 'day-first'
        | 'month-first'
        /** There was no header. */
        | 'columns-guessed'
        /** The text held both results and a table; the results were read. */
        | 'table-ignored';
    }
  /** `dropped`: the matches were kept without a date, time or round that made no sense. `round-assumed`: added to a log. */
  | { readonly code: 'date-dropped' | 'round-dropped' | 'round-assumed'; readonly lines: readonly number[] }
  /** `figures-disagree`: matches played are not wins, draws and defeats. `clubs-added`: not in a log's own list. */
  | { readonly code: 'figures-disagree' | 'clubs-added'; readonly clubs: readonly string[] }
  | { readonly code: 'sheets-ignored'; readonly sheets: readonly string[] };

export type Reading = (
  | { readonly kind: 'results'; readonly results: ListedResults }
  | { readonly kind: 'table'; readonly table: ListedTable; readonly pointsPerWin: number }
  | { readonly kind: 'log'; readonly league: League }
) & { readonly skipped: readonly Skipped[]; readonly notes: readonly Note[] };

export type ReadProblem =
  | {
      readonly code:
        | 'empty'
        /** Neither text nor a spreadsheet, so possibly a table file. */
        | 'not-text'
        | 'too-large'
        | 'too-many-clubs'
        | 'too-many-matches'
        /** A spreadsheet or JSON file that is cut short or corrupt. */
        | 'damaged'
        /** An .xls, .xlsb or .ods file, or one with a password: it must be saved as .xlsx or CSV. */
        | 'old-spreadsheet'
        | 'newer-log'
        | 'log-cut-short';
    }
  | { readonly code: 'nothing-found'; readonly skipped: readonly Skipped[] };

/** A line of the source, or a row of it with its cells joined. */
export interface SourceLine {
  readonly line: number;
  readonly text: string;
}

/** Room for the most matches allowed, each under a date and with blank lines between. */
export const MOST_LINES = 300_000;

const SHOWN_CHARACTERS = 200;

export function skip({ line, text }: SourceLine, reason: SkipReason): Skipped {
  return { line, text: text.trim().slice(0, SHOWN_CHARACTERS), reason };
}
