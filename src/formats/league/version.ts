/** The version that is written. Stored documents, files, links and logs all count by it. */
export const LEAGUE_VERSION = 2;

/** What a link or a file holds, before it is checked. */
export interface Versioned {
  readonly data: unknown;
  readonly version: number;
}
