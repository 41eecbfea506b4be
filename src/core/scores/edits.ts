import { type Day, isDay } from '../days';
import { tidyName } from '../names';
import { fail, ok, type Result } from '../result';
import { mainBoard } from './mondays';
import { moveTo, takeOut } from './player-data';
import { addPoints, type DatedPoints } from './points';
import { findPlayer, updateScore } from './score-board';
import { nameProblem, record, SCORE_LIMITS, type Scores, type ScoresProblem } from './scores';

type Outcome = Result<Scores, ScoresProblem>;

/** An earlier date is a year half typed. */
const EARLIEST_DAY = '2000-01-01';

export function enterPoints(scores: Scores, entry: DatedPoints, today: Day): Outcome {
  if (!isDay(entry.day) || entry.day < EARLIEST_DAY) return fail('bad-day');
  return entry.day > today ? fail('future-day') : addPoints(scores, entry, 'points');
}

export function enterPlayer(scores: Scores, entry: DatedPoints, today: Day): Outcome {
  return findPlayer(scores.totals, entry.name) === undefined
    ? enterPoints(scores, entry, today)
    : fail('name-taken');
}

/** Makes the main board show this score, bonuses included. Monday boards stay as they were. */
export function replaceScore(scores: Scores, typed: string, to: number, today: Day): Outcome {
  const name = findPlayer(scores.totals, typed);
  if (name === undefined) return fail('unknown-player');
  if (Math.abs(to) > SCORE_LIMITS.score) return fail('score-too-large');
  const from = mainBoard(scores, today)[name] ?? 0;
  const totals = updateScore(scores.totals, name, to - from);
  return ok(record({ ...scores, totals }, { kind: 'replace', name, from, to }));
}

export function renamePlayer(scores: Scores, current: string, typed: string): Outcome {
  const from = findPlayer(scores.totals, current);
  if (from === undefined) return fail('unknown-player');
  const to = tidyName(typed);
  const problem = nameProblem(to);
  if (problem) return fail(problem);
  const moved = moveTo(scores, from, to);
  return moved ? ok(record(moved, { kind: 'rename', name: to, from, to })) : fail('name-taken');
}

/** Off every board, with their album. */
export function deletePlayer(scores: Scores, typed: string): Outcome {
  const name = findPlayer(scores.totals, typed);
  if (name === undefined) return fail('unknown-player');
  const taken = takeOut(scores, name);
  return ok(record(taken.scores, { kind: 'remove', name, data: taken.data }));
}
