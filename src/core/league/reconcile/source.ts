import type { League } from '../league';
import { LIMITS } from '../limits';
import type { ListedResults, ListedTable } from '../listing';
import type { TableSource } from '../table-layout';
import { distinctNames } from './club-questions';

export interface TableImport {
  readonly kind: 'table';
  readonly table: ListedTable;
  readonly pointsPerWin: number;
  /** Undefined unless it is from a table file. */
  readonly source?: TableSource | null;
}

/** A version of a whole league. One from a log of version 1 has no id. */
export interface LeagueImport {
  readonly kind: 'log' | 'league-file' | 'link' | 'backup';
  readonly league: League;
}

/** What arrived, before it is decided which league it goes into. */
export type Import =
  TableImport | LeagueImport | { readonly kind: 'results'; readonly results: ListedResults };

export function namesIn(source: Import): string[] {
  if ('league' in source) return source.league.clubs.map((club) => club.name);
  if (source.kind === 'table') return distinctNames(source.table.records.map((record) => record.name));
  const { matches, resting } = source.results;
  return distinctNames([...matches.flatMap(({ home, away }) => [home, away]), ...resting]);
}

export function titleOf(source: Import): string {
  if ('league' in source) return source.league.name;
  return (source.kind === 'table' ? source.table : source.results).title?.slice(0, LIMITS.nameLength) ?? '';
}
