import type { Day } from '../days';
import { tidyName } from '../names';
import { fail, ok, type Result } from '../result';
import { editEntries, isMonday } from './mondays';
import { addPlayer, findPlayer, updateScore } from './score-board';
import { nameProblem, record, SCORE_LIMITS, type Scores, type ScoresProblem } from './scores';

export interface DatedPoints {
  readonly name: string;
  readonly points: number;
  readonly day: Day;
}

/** Adds to the main board and, on a Monday, to that day's. A name that is not on the board joins it. */
export function addPoints(
  scores: Scores,
  { name: typed, points, day }: DatedPoints,
  kind: 'points' | 'win',
): Result<Scores, ScoresProblem> {
  const known = findPlayer(scores.totals, typed);
  const name = known ?? tidyName(typed);
  const joined = known === undefined;
  const problem = nameProblem(name);
  if (problem) return fail(problem);
  if (joined && Object.keys(scores.totals).length >= SCORE_LIMITS.players) return fail('board-full');

  const totals = joined ? addPlayer(scores.totals, name, points) : updateScore(scores.totals, name, points);
  if (Math.abs(totals[name] ?? 0) > SCORE_LIMITS.score) return fail('score-too-large');
  const mondays =
    points !== 0 && isMonday(day)
      ? editEntries(scores.mondays, day, name, (entries) => [...entries, points])
      : scores.mondays;
  return ok(record({ ...scores, totals, mondays }, { kind, name, points, day, joined }));
}
