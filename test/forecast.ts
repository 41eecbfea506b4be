import { exp } from '../src/core/league/chances/arithmetic';
import { AVERAGE_CLUB, expectedGoals } from '../src/core/league/chances/strengths';
import { LIMITS } from '../src/core/league/limits';

/** The chances of a home win, a draw and an away win. */
export function forecastMatch(strengths, match) {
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
