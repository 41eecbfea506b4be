import { tidyName } from '../names';
import { fail, ok, type Result } from '../result';
import { findPlayer } from '../scores/score-board';
import { nameProblem, SCORE_LIMITS, type ScoresProblem } from '../scores/scores';
import type { Arcade } from './arcade';
import { credit } from './rewards';

/** Says who is playing, and gives them the wins that waited for a name, each on the day that it was won. */
export function choosePlayer({ scores, play }: Arcade, typed: string): Result<Arcade, ScoresProblem> {
  const known = findPlayer(scores.totals, typed);
  const player = known ?? tidyName(typed);
  const problem = nameProblem(player);
  if (problem) return fail(problem);
  if (known === undefined && Object.keys(scores.totals).length >= SCORE_LIMITS.players)
    return fail('board-full');

  const games = play.games.map((game) =>
    game.reward?.player === null ? { ...game, reward: { ...game.reward, player } } : game,
  );
  const named: Arcade = { scores: { ...scores, player }, play: { ...play, games, unclaimed: [] } };
  return ok(play.unclaimed.reduce(credit, named));
}

export function playWithoutName({ scores, play }: Arcade): Arcade {
  return { scores: { ...scores, player: null }, play };
}

export function waitingPoints({ play }: Arcade): number {
  return play.unclaimed.reduce((sum, { points }) => sum + points, 0);
}
