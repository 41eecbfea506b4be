import { createLeague, UNSCHEDULED } from '../../src/core/league/league';
import { DEFAULT_RULES } from '../../src/core/league/rules';

/** A season case as a league. Clubs are in alphabetical order, so the published order cannot leak in. */
export function seasonLeague(season) {
  const playing = season.matches.flatMap(([, home, away]) => [home, away]);
  const names = [...new Set([...playing, ...season.table.map(([name]) => name), ...season.withdrawn])].sort();
  const league = createLeague('case', 'case', names);
  const id = (name) => names.indexOf(name);
  return {
    ...league,
    clubs: league.clubs.map((club) =>
      season.withdrawn.includes(club.name)
        ? { ...club, withdrawal: { matches: 'void', fromRound: 1 } }
        : club,
    ),
    rules: {
      ...DEFAULT_RULES,
      criteria: season.tieBreaks,
      scoring: { win: season.pointsPerWin, draw: 1, loss: 0 },
    },
    adjustments: season.adjustments.map(({ club, points }) => ({
      club: id(club),
      points,
      origin: 'ruling',
      reason: '',
      round: 0,
    })),
    matches: season.matches.map(([round, home, away, ...score]) => ({
      ...UNSCHEDULED,
      round: round ?? 1,
      home: id(home),
      away: id(away),
      status: 'played',
      score,
    })),
  };
}
