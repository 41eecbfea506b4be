import { createLeague, UNSCHEDULED } from '../../../src/core/league/league';
import { putMatches } from '../../../src/core/league/matches';
import { adoptTable, roundOfTable } from '../../../src/core/league/reconcile/table/adopt-table';
import { reachedRound } from '../../../src/core/league/rounds';
import { upgradeLeague } from '../../../src/formats/league/upgrade';
import { LEAGUE_VERSION } from '../../../src/formats/league/version';
import { fixture as readFixture } from '../../fixture';

export function fixture(name) {
  return new Uint8Array(readFixture(`pascal/${name}.dat`));
}

/** The league that begins from a reading. Clubs' ids are their places in the file. */
export function openedLeague({ table, pointsPerWin, source }) {
  const league = createLeague(
    'test',
    'Test',
    table.records.map(({ name }) => name),
  );
  const rules = { ...league.rules, scoring: { win: pointsPerWin, draw: 1, loss: 0 } };
  const rows = table.records.map((record, club) => ({ ...record, club }));
  return adoptTable({ ...league, rules, tableSource: source }, { round: roundOfTable(table), rows });
}

/** Adds the next round, from results as [home, away, goals, goals]. */
export function withRound(league, results) {
  const round = reachedRound(league) + 1;
  const matches = results.map(([home, away, ...score]) => ({
    ...UNSCHEDULED,
    round,
    home,
    away,
    status: 'played',
    score,
  }));
  return putMatches(league, matches);
}

/** A table's source as it comes back from storage. */
export const storedSource = (tableSource) =>
  upgradeLeague({ ...createLeague('id', 'Liga', ['A', 'B']), tableSource }, LEAGUE_VERSION).tableSource;
