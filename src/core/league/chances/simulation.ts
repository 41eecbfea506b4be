import { remainingMatches } from '../counted-matches';
import type { ClubId, League, Match } from '../league';
import { putMatches } from '../matches';
import { computeTable, type Standing } from '../table';
import { deviate, drawCount, poisson, type Random, seededRandom } from './arithmetic';
import { AVERAGE_CLUB, expectedGoals, fitStrengths, type Strength, type Strengths } from './strengths';

export interface SimulatedSeason {
  /** The matches that were still to play. The next season overwrites their scores. */
  readonly results: readonly Match[];
  readonly rows: readonly Standing[];
}

const SEED = 1947;
/** Clubs also get better or worse as a season goes on: the standard deviation of that change in quality. */
const DRIFT = 0.05;
/** Drawing strengths costs more than playing a season with them. */
const SEASONS_PER_DRAW = 4;

/** Strengths that the clubs may well have from here on. */
function drawStrengths({ clubs }: Strengths, random: Random): (club: ClubId) => Strength {
  const drawn: Strength[] = [];
  for (const [club, { quality, openness, doubt }] of clubs) {
    drawn[club] = { quality: quality + Math.sqrt(doubt * doubt + DRIFT * DRIFT) * deviate(random), openness };
  }
  return (club) => drawn[club] ?? AVERAGE_CLUB;
}

/** Plays the rest of the season again and again, and ranks each ending with the real table. */
export function* simulateSeasons(league: League, count: number): Generator<SimulatedSeason> {
  const random = seededRandom(SEED);
  const strengths = fitStrengths(league);
  const results = remainingMatches(league).map(
    (match) => ({ ...match, status: 'played', score: [0, 0] as [number, number] }) satisfies Match,
  );
  const finished = putMatches(league, results);

  for (let first = 0; first < count; first += SEASONS_PER_DRAW) {
    const strengthOf = drawStrengths(strengths, random);
    const games = results.map(({ home, away, score }) => ({
      score,
      homeGoals: poisson(expectedGoals(strengths, strengthOf(home), strengthOf(away), 1)),
      awayGoals: poisson(expectedGoals(strengths, strengthOf(away), strengthOf(home), -1)),
    }));
    for (let season = first; season < Math.min(count, first + SEASONS_PER_DRAW); season++) {
      for (const { score, homeGoals, awayGoals } of games) {
        score[0] = drawCount(homeGoals, random);
        score[1] = drawCount(awayGoals, random);
      }
      yield { results, rows: computeTable(finished).rows };
    }
  }
}
