import type { Day } from '../days';
import { tidyName } from '../names';
import { fail, ok, type Result } from '../result';
import { HALL_LIMITS, type Hall, type HallProblem, nameProblem, record } from './hall';
import { editEntries, isMonday } from './mondays';
import { addPlayer, findPlayer, updateScore } from './score-board';

export interface Entry {
  readonly name: string;
  readonly points: number;
  readonly day: Day;
}

/** Adds to the main board and, on a Monday, to that day's. A name that is not on the board joins it. */
export function addPoints(
  hall: Hall,
  { name: typed, points, day }: Entry,
  kind: 'points' | 'win',
): Result<Hall, HallProblem> {
  const known = findPlayer(hall.totals, typed);
  const name = known ?? tidyName(typed);
  const joined = known === undefined;
  const problem = nameProblem(name);
  if (problem) return fail(problem);
  if (joined && Object.keys(hall.totals).length >= HALL_LIMITS.players) return fail('board-full');

  const totals = joined ? addPlayer(hall.totals, name, points) : updateScore(hall.totals, name, points);
  if (Math.abs(totals[name] ?? 0) > HALL_LIMITS.score) return fail('score-too-large');
  const mondays =
    points !== 0 && isMonday(day)
      ? editEntries(hall.mondays, day, name, (entries) => [...entries, points])
      : hall.mondays;
  return ok(record({ ...hall, totals, mondays }, { kind, name, points, day, joined }));
}
