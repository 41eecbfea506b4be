import fc from 'fast-check';
import { remainingMatches } from '../src/core/league/counted-matches';
import { UNPLAYED } from '../src/core/league/league';
import { PRESETS } from '../src/core/league/presets';
import { CRITERIA } from '../src/core/league/rules';
import { computeTable } from '../src/core/league/table';
import { generatedSeason, seededRandom, shuffled } from './generated-season';

const tieBreaks = fc.oneof(
  fc.constantFrom(...Object.values(PRESETS)),
  fc.record({
    criteria: fc.shuffledSubarray([...CRITERIA], { maxLength: 5 }),
    reapplyHeadToHead: fc.boolean(),
  }),
);
const scoring = fc
  .constantFrom([3, 1, 0], [3, 1, 0], [3, 1, 0], [2, 1, 0], [3, 2, 1], [1, 0, 0], [1, 2, 0])
  .map(([win, draw, loss]) => ({ win, draw, loss }));
const withdrawal = fc.oneof(
  { weight: 5, arbitrary: fc.constant(null) },
  fc.record({ matches: fc.constantFrom('void', 'awarded'), fromRound: fc.integer({ min: 1, max: 8 }) }),
);

/** The league with the results of its first rounds known only as the totals of an opened table. */
function begunFromTotals(league, round) {
  const rows = computeTable(league, { afterRound: round }).rows.map((row) => ({ ...row, restored: 0 }));
  const matches = league.matches.filter((match) => match.round > round || !match.score);
  return { ...league, matches, opening: { round, ranked: true, rows } };
}

/** Small leagues under any rules, close enough to be full of ties, with a few matches left anywhere in the season. */
export function runIns(mostLeft) {
  return fc
    .record({
      size: fc.constantFrom(4, 4, 6),
      seed: fc.noBias(fc.nat(99_999)),
      left: fc.noBias(fc.integer({ min: 1, max: mostLeft })),
      legs: fc.constantFrom(1, 2, 2),
      headToHeadFrom: fc.constantFrom('all-met', 'goals-after-all-legs', 'season-end'),
      tieBreaks,
      scoring,
      withdrawal,
      hiddenRounds: fc.constantFrom(0, 0, 0, 2, 99),
    })
    .map(({ size, seed, left, tieBreaks, withdrawal, hiddenRounds, ...rules }) => {
      const season = generatedSeason(size, seed);
      const random = seededRandom(seed);
      const matches = season.matches.filter(({ round }) => round <= rules.legs * (size - 1));
      const open = shuffled(matches, random).slice(0, left);
      const goals = () => Math.floor(3 * random());
      const league = {
        ...season,
        rules: { ...season.rules, ...rules, ...tieBreaks },
        clubs: season.clubs.with(0, { ...season.clubs[0], withdrawal }),
        matches: matches.map((match) => ({
          ...match,
          ...(open.includes(match) ? UNPLAYED : { score: [goals(), goals()] }),
        })),
      };
      return hiddenRounds > 0 && !withdrawal ? begunFromTotals(league, hiddenRounds) : league;
    })
    .filter((league) => remainingMatches(league).length > 0);
}
