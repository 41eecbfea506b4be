import { addClub, clubFinder } from '../clubs';
import { createLeague, type League } from '../league';
import { followingSeason, nextSeason } from '../next-season';
import { DEFAULT_RULES } from '../rules';
import type { ClubAnswer } from './club-questions';
import { namesIn, type TableImport } from './source';
import { adoptTable } from './table/adopt-table';
import { placeTable } from './table/compare-table';

/** A league with no matches cannot contradict a table. */
function opened(empty: League, { table, source = null }: TableImport): League {
  const league = { ...empty, tableSource: source };
  return adoptTable(league, placeTable(league, table)) ?? league;
}

export function leagueFromTable(source: TableImport, id: string): League {
  const rules = { ...DEFAULT_RULES, scoring: { ...DEFAULT_RULES.scoring, win: source.pointsPerWin } };
  return opened({ ...createLeague(id, '', namesIn(source)), rules }, source);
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
