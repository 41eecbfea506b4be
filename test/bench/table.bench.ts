import { deepStrictEqual } from 'node:assert';
import { LeagueTable } from 'league-standings';
import { clubNames } from '../../src/core/league/league';
import { computeTable } from '../../src/core/league/table';
import { generatedSeason } from '../generated-season';
import { median, medianMs } from './measure';

const SIZES = [
  { clubs: 18, seasons: 9, runs: 50, target: 10 },
  { clubs: 60, seasons: 3, runs: 5 },
  { clubs: 200, seasons: 1, runs: 2, target: 50 },
];

/** Both go from a list of results to a ranked table, with head-to-head first. */
function race(league, runs) {
  const nameOf = clubNames(league);
  const teams = league.clubs.map((club) => club.name);
  const results = league.matches.map(({ round, home, away, score }, index) => [
    index + 1,
    round,
    nameOf(home),
    nameOf(away),
    ...score,
  ]);
  const ours = () => computeTable(league).rows;
  const theirs = () => {
    const sorting = {
      criteria: ['diff', 'won', 'for'],
      h2h: { when: 'before', span: 'none' },
      final: 'alphabetical',
    };
    const table = new LeagueTable({ teams, format: 'home-and-away', sorting });
    table.addMatches(results);
    return table.standings();
  };
  deepStrictEqual(
    new Map(ours().map((row) => [row.name, row.points])),
    new Map(theirs().map((row) => [row.id, row.points])),
  );
  return { ours: medianMs(ours, runs * 10), theirs: medianMs(theirs, runs) };
}

for (const { clubs, seasons, runs, target } of SIZES) {
  const races = Array.from({ length: seasons }, (_, index) => race(generatedSeason(clubs, index + 1), runs));
  const ours = median(races.map((times) => times.ours));
  const theirs = median(races.map((times) => times.theirs));
  const matches = clubs * (clubs - 1);
  const verdict = target ? ` (target ${target}: ${theirs / ours >= target ? 'met' : 'MISSED'})` : '';
  console.log(
    `${clubs} clubs, ${matches} matches: Salão ${ours.toFixed(3)} ms (${((ours / matches) * 1e6).toFixed(0)} ns a match), ` +
      `league-standings ${theirs.toFixed(1)} ms, ${(theirs / ours).toFixed(0)} times as fast${verdict}`,
  );
}
