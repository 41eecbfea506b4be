import { addDays, type Day } from '../days';
import { generateFixtures } from './fixtures';
import { createLeague, type League, type Match } from './league';

/** Invented, strongest first. */
const CLUBS = [
  'Unidos do Cabeço',
  'GD Fonte Clara',
  'ACR Vale Sereno',
  'Os Falcões da Serra',
  'CF Ribeira Mansa',
  'Estrela do Pomar',
  'SC Moinho Velho',
  'Andorinhas do Cais',
  'Juventude da Lagoa',
  'UD Três Pontes',
];
const ROUNDS_PLAYED = 9;

/** Scores that look like football and are the same on every device. */
function inventedGoals(round: number, scorer: number, opponent: number): number {
  const luck = (round * 31 + scorer * 17 + opponent * opponent * 5) % 7;
  return Math.max(0, Math.round(luck / 2.4 + (opponent - scorer) / 7));
}

/** A season at its halfway point, with the next round due today. */
export function sampleLeague(id: string, name: string, today: Day): League {
  const start = addDays(today, -7 * ROUNDS_PLAYED);
  const league = generateFixtures(createLeague(id, name, CLUBS), { legs: 2, start, time: '15:00' });
  const matches = league.matches.map((match): Match => {
    const { round, home, away } = match;
    if (round > ROUNDS_PLAYED) return match;
    return {
      ...match,
      status: 'played',
      score: [inventedGoals(round, home, away), inventedGoals(round + 2, away, home)],
    };
  });
  return { ...league, sample: true, matches, zones: { promoted: 2, relegated: 1 }, ourClub: 2 };
}
