import { ok } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fitStrengths } from '../../src/core/league/chances/strengths';
import { createLeague, UNSCHEDULED } from '../../src/core/league/league';
import { forecastMatch } from '../forecast';
import { afterRound } from '../generated-season';

const FIRST_ROUND_FORECAST = 6;

/** A season of [home, away, goals, goals, odds] in order of date, cut into rounds of half the number of clubs. */
export function datedLeague(season) {
  const names = [...new Set(season.flatMap((match) => match.slice(0, 2)))].sort();
  const matches = season.map(([home, away, homeGoals, awayGoals], index) => ({
    ...UNSCHEDULED,
    round: 1 + Math.floor(index / Math.floor(names.length / 2)),
    home: names.indexOf(home),
    away: names.indexOf(away),
    status: 'played',
    score: [homeGoals, awayGoals],
  }));
  return { ...createLeague('case', 'case', names), matches };
}

function rankedProbabilityScore([win, draw, loss], [scored, conceded]) {
  const all = win + draw + loss;
  return ((win / all - (scored > conceded)) ** 2 + ((win + draw) / all - (scored >= conceded)) ** 2) / 2;
}

/** The mean scores of our forecasts and of the odds, each round forecast from the earlier ones alone. */
export function meanScores(seasons) {
  let [ours, odds, count] = [0, 0, 0];
  for (const season of seasons) {
    const league = datedLeague(season);
    const before = [];
    league.matches.forEach((match, index) => {
      const prices = season[index][4];
      if (match.round < FIRST_ROUND_FORECAST || !prices) return;
      before[match.round] ??= fitStrengths(afterRound(league, match.round - 1));
      const implied = prices.map((price) => 1 / price);
      ours += rankedProbabilityScore(forecastMatch(before[match.round], match), match.score);
      odds += rankedProbabilityScore(implied, match.score);
      count++;
    });
  }
  return { ours: ours / count, odds: odds / count, count };
}

export function cases(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => ({
      name,
      check() {
        const { seasons, mostTimesTheBookmaker } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
        const { ours, odds } = meanScores(seasons);
        ok(ours <= odds * mostTimesTheBookmaker, `The forecasts score ${ours}, and the odds ${odds}.`);
      },
    }));
}
