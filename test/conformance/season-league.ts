import { createLeague, UNPLAYED, UNSCHEDULED } from '../../src/core/league/league';
import { DEFAULT_RULES } from '../../src/core/league/rules';

/** How often most pairs meet: a match left unplayed, or a replay, does not change it. */
function legsOf({ matches, withdrawn }) {
  const count = (items) =>
    items.reduce((counts, item) => counts.set(item, (counts.get(item) ?? 0) + 1), new Map());
  const pairs = matches
    .map(([, home, away]) => [home, away].sort())
    .filter((pair) => !pair.some((name) => withdrawn.includes(name)));
  const meetings = count(pairs.map((pair) => JSON.stringify(pair)));
  const [commonest] = [...count([...meetings.values()])].sort(
    ([a, pairsA], [b, pairsB]) => pairsB - pairsA || a - b,
  );
  return commonest?.[0] ?? DEFAULT_RULES.legs;
}

/**
 * A season case as a league, with the matches after a round unplayed if one is given.
 * Clubs are in alphabetical order, so the published order cannot leak in.
 */
export function seasonLeague(season, afterRound = Number.POSITIVE_INFINITY) {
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
      legs: legsOf(season),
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
      ...(round > afterRound ? UNPLAYED : { status: 'played', score }),
    })),
  };
}
