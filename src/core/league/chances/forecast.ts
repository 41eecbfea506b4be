import type { Pairing } from '../league';
import { LIMITS } from '../limits';
import { exp } from './arithmetic';
import type { Strength, Strengths } from './strengths';

export const AVERAGE_CLUB: Strength = { quality: 0, openness: 0 };

/** No side is expected to score more, however lopsided the league. */
const MOST_EXPECTED_GOALS = 30;

/** The mean of one side's goals. `venue` is 1 at home and -1 away. */
export function expectedGoals(league: Strengths, own: Strength, other: Strength, venue: 1 | -1): number {
  const edge = venue * league.homeAdvantage + own.quality - other.quality;
  return Math.min(MOST_EXPECTED_GOALS, exp(league.level + own.openness + other.openness + edge));
}

/** The chances of a home win, a draw and an away win. */
export function forecastMatch(
  strengths: Strengths,
  match: Pick<Pairing, 'home' | 'away'>,
): [home: number, draw: number, away: number] {
  const home = strengths.clubs.get(match.home) ?? AVERAGE_CLUB;
  const away = strengths.clubs.get(match.away) ?? AVERAGE_CLUB;
  const homeMean = expectedGoals(strengths, home, away, 1);
  const awayMean = expectedGoals(strengths, away, home, -1);
  let [homeScores, awayScores] = [exp(-homeMean), exp(-awayMean)];
  let [win, draw, awayScoresFewer] = [0, 0, 0];
  for (let goals = 0; goals <= LIMITS.goals; goals++) {
    win += homeScores * awayScoresFewer;
    draw += homeScores * awayScores;
    awayScoresFewer += awayScores;
    homeScores *= homeMean / (goals + 1);
    awayScores *= awayMean / (goals + 1);
  }
  return [win, draw, Math.max(0, 1 - win - draw)];
}
