import { addClub, clubFinder } from '../clubs';
import { createLeague, isDecided, type League } from '../league';
import type { ListedResults, ListedTable } from '../listing';
import { followingSeason, nextSeason } from '../next-season';
import { DEFAULT_RULES } from '../rules';
import type { TableSource } from '../table-layout';
import { adoptTable, type PlacedTable } from './adopt-table';
import { compareTable, placeTable, type TableComparison } from './compare-table';
import { listMatches } from './incoming';
import {
  applyAnswers,
  type ClubAnswer,
  type ClubQuestion,
  distinctNames,
  familiarity,
  possibleTwins,
  unknownClubs,
} from './match-clubs';
import { type MergedLog, mergeLog } from './merge-log';
import { type MergeOptions, mergeResults } from './merge-results';

export interface TableImport {
  readonly kind: 'table';
  readonly table: ListedTable;
  readonly pointsPerWin: number;
  readonly source?: TableSource | null;
}

/** What a file holds, before it is decided which league it goes into. */
export type Import =
  | TableImport
  | { readonly kind: 'results'; readonly results: ListedResults }
  | { readonly kind: 'log'; readonly league: League };

export interface Decisions extends MergeOptions {
  /** For a league that the import would start. */
  readonly id: string;
  readonly name: string;
  readonly answers: ReadonlyMap<string, ClubAnswer>;
}

/** What importing would do. A `league` that is the target itself means no change. */
export interface Plan {
  readonly league: League;
  /** The league is a new one, and the target, if any, stays as it is. */
  readonly isNew: boolean;
  readonly comparison?: TableComparison;
  readonly merged?: MergedLog;
}

function namesIn(source: Import): string[] {
  if (source.kind === 'table') return distinctNames(source.table.records.map((record) => record.name));
  if (source.kind === 'log') return source.league.clubs.map((club) => club.name);
  const { matches, resting } = source.results;
  return distinctNames([...matches.flatMap(({ home, away }) => [home, away]), ...resting]);
}

/** Whether the league already holds what the file says, which tells one season of the same clubs from another. */
function alreadyHolds(league: League, source: Import): boolean {
  if (source.kind === 'table')
    return compareTable(league, placeTable(league, source.table)).verdict === 'same';
  if (source.kind === 'log' && source.league.season !== '') return source.league.season === league.season;
  const results = (source.kind === 'log' ? listMatches(source.league) : source.results.matches).filter(
    isDecided,
  );
  return results.length > 2 && mergeResults(league, results).unchanged > results.length * 0.7;
}

/** The league that has these clubs: one that holds the file already, else the best known, else the first given. */
export function likelyTarget<Held extends { readonly league: League }>(
  source: Import,
  held: readonly Held[],
): Held | undefined {
  const names = namesIn(source);
  const likely = held
    .map((candidate) => ({ candidate, share: familiarity(candidate.league, names) }))
    .filter(({ share }) => share >= 0.45)
    .sort((a, b) => b.share - a.share)
    .map(({ candidate }) => candidate);
  return (likely.length > 1 && likely.find(({ league }) => alreadyHolds(league, source))) || likely[0];
}

export function questionsFor(source: Import, target: League | null): ClubQuestion[] {
  const names = namesIn(source);
  if (!target) return source.kind === 'results' ? possibleTwins(names, source.results.matches) : [];
  const questions = unknownClubs(target, names, source.kind !== 'results');
  const isNewSeason =
    source.kind === 'table' && compareTable(target, placeTable(target, source.table)).verdict === 'zeros';
  // Promoted clubs are expected in a new season; only likely misspellings need a word.
  return isNewSeason ? questions.filter(({ suggestion }) => suggestion !== null) : questions;
}

/** A league with no matches cannot contradict a table. */
function opened(empty: League, { table, source = null }: TableImport): League {
  const league = { ...empty, tableSource: source };
  return adoptTable(league, placeTable(league, table)) ?? league;
}

function leagueFromTable(source: TableImport, { id, name }: Decisions): League {
  const rules = { ...DEFAULT_RULES, scoring: { ...DEFAULT_RULES.scoring, win: source.pointsPerWin } };
  return opened({ ...createLeague(id, name, namesIn(source)), rules }, source);
}

function seasonFromZeros(
  held: League,
  table: PlacedTable,
  source: TableImport,
  { id, answers }: Decisions,
): League {
  const find = clubFinder(held);
  const promoted = namesIn(source).filter((name) => find(name) === undefined && answers.get(name) !== 'skip');
  const clubs = table.rows.map((row) => row.club);
  const next = nextSeason(held, {
    id,
    name: held.name,
    season: followingSeason(held.season),
    clubs,
    carry: 'none',
  });
  return opened(promoted.reduce(addClub, next), { ...source, source: source.source ?? held.tableSource });
}

function planTable(source: TableImport, held: League, decisions: Decisions): Plan {
  const table = placeTable(held, source.table);
  const comparison = compareTable(held, table);
  const tableSource = source.source === undefined ? held.tableSource : source.source;
  switch (comparison.verdict) {
    case 'older':
      return { league: held, isNew: false, comparison };
    case 'same':
      // A league typed in by hand learns the old program's layout from its file.
      return {
        league: tableSource && !held.tableSource ? { ...held, tableSource } : held,
        isNew: false,
        comparison,
      };
    case 'zeros':
      return { league: seasonFromZeros(held, table, source, decisions), isNew: true, comparison };
    default: {
      const adopted = adoptTable({ ...held, tableSource }, table);
      return { league: adopted ?? leagueFromTable(source, decisions), isNew: !adopted, comparison };
    }
  }
}

export function planImport(source: Import, target: League | null, decisions: Decisions): Plan {
  const { id, name, answers } = decisions;
  if (!target && source.kind === 'table') return { league: leagueFromTable(source, decisions), isNew: true };
  if (!target && source.kind === 'log') return { league: { ...source.league, id, name }, isNew: true };

  const unquestioned = (): string[] => namesIn(source).filter((club) => !answers.has(club));
  const held = applyAnswers(target ?? createLeague(id, name, unquestioned()), answers);
  if (source.kind === 'table') return planTable(source, held, decisions);
  const merged =
    source.kind === 'log'
      ? mergeLog(held, source.league, decisions)
      : { ...mergeResults(held, source.results.matches, decisions), bringsMore: false };
  return { league: merged.league, isNew: !target, merged };
}
