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

export interface ResultsImport {
  readonly kind: 'results';
  readonly results: ListedResults;
  /** The table that came with them, as on the federation's page. */
  readonly official?: TableImport;
}

/** What arrived, before it is decided which league it goes into. */
export type Import = TableImport | LeagueImport | ResultsImport;

export function namesIn(source: Import): string[] {
  if ('league' in source) return source.league.clubs.map((club) => club.name);
  if (source.kind === 'table') return distinctNames(source.table.records.map((record) => record.name));
  const { matches, resting } = source.results;
  const listed = source.official ? namesIn(source.official) : [];
  return distinctNames([...listed, ...matches.flatMap(({ home, away }) => [home, away]), ...resting]);
}

function renamedTable(source: TableImport, rename: (name: string) => string): TableImport {
  const records = source.table.records.map((record) => ({ ...record, name: rename(record.name) }));
  return { ...source, table: { ...source.table, records, withdrawn: source.table.withdrawn?.map(rename) } };
}

/** A list or table with its clubs' names written otherwise. */
export function withNames(source: Import, rename: (name: string) => string): Import {
  if ('league' in source) return source;
  if (source.kind === 'table') return renamedTable(source, rename);
  const { results, official } = source;
  const matches = results.matches.map((match) => ({
    ...match,
    home: rename(match.home),
    away: rename(match.away),
  }));
  return {
    ...source,
    results: { ...results, matches, resting: results.resting.map(rename) },
    official: official && renamedTable(official, rename),
  };
}

export function titleOf(source: Import): string {
  if ('league' in source) return source.league.name;
  return (source.kind === 'table' ? source.table : source.results).title?.slice(0, LIMITS.nameLength) ?? '';
}
