import { addClub } from '../clubs';
import { createLeague, type League } from '../league';
import { clubFinder } from '../names/club-finder';
import { followingSeason, nextSeason } from '../next-season';
import { DEFAULT_RULES } from '../rules';
import type { ClubAnswer } from './club-questions';
import { type Import, namesIn, type TableImport } from './source';
import { adoptTable } from './table/adopt-table';
import { placeTable } from './table/compare-table';

/** A league with no matches cannot contradict a table. */
function opened(empty: League, { table, source = null }: TableImport): League {
  const league = { ...empty, tableSource: source };
  return adoptTable(league, placeTable(league, table)) ?? league;
}

/** A league of the source's clubs, but for those that the user has placed, and with its table's points for a win. */
export function emptyLeagueFor(
  source: Import,
  id: string,
  answers: ReadonlyMap<string, ClubAnswer> = new Map(),
): League {
  const table = source.kind === 'results' ? source.official : source.kind === 'table' ? source : undefined;
  const scoring = { ...DEFAULT_RULES.scoring, win: table?.pointsPerWin ?? DEFAULT_RULES.scoring.win };
  const clubs = namesIn(source).filter((club) => !answers.has(club));
  return { ...createLeague(id, '', clubs), rules: { ...DEFAULT_RULES, scoring } };
}

export function leagueFromTable(source: TableImport, id: string): League {
  return opened(emptyLeagueFor(source, id), source);
}

/** A table of zeros is the start of the next season, with whichever clubs it lists. */
export function seasonFromZeros(
  held: League,
  source: TableImport,
  id: string,
  answers: ReadonlyMap<string, ClubAnswer>,
): League {
  const find = clubFinder(held);
  const promoted = namesIn(source).filter((name) => find(name) === undefined && answers.get(name) !== 'skip');
  const clubs = placeTable(held, source.table).rows.map((row) => row.club);
  const next = nextSeason(held, {
    id,
    name: held.name,
    season: followingSeason(held.season),
    clubs,
    carry: 'none',
  });
  return opened(promoted.reduce(addClub, next), { ...source, source: source.source ?? held.tableSource });
}
