import { tidyName } from '../names';
import { fail, ok, type Result } from '../result';
import { HALL_LIMITS, type HallProblem, nameProblem } from '../scores/hall';
import { findPlayer } from '../scores/score-board';
import type { Arcade } from './arcade';
import { credit } from './rewards';

/** Says who is playing, and gives them the wins that waited for a name, each on the day that it was won. */
export function choosePlayer({ hall, play }: Arcade, typed: string): Result<Arcade, HallProblem> {
  const known = findPlayer(hall.totals, typed);
  const player = known ?? tidyName(typed);
  const problem = nameProblem(player);
  if (problem) return fail(problem);
  if (known === undefined && Object.keys(hall.totals).length >= HALL_LIMITS.players)
    return fail('board-full');

  const games = play.games.map((game) =>
    game.reward?.player === null ? { ...game, reward: { ...game.reward, player } } : game,
  );
  const named: Arcade = { hall: { ...hall, player }, play: { ...play, games, unclaimed: [] } };
  return ok(play.unclaimed.reduce(credit, named));
}

export function playWithoutName({ hall, play }: Arcade): Arcade {
  return { hall: { ...hall, player: null }, play };
}

export function waitingPoints({ play }: Arcade): number {
  return play.unclaimed.reduce((sum, { points }) => sum + points, 0);
}
