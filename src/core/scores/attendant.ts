import { type Day, isDay } from '../days';
import { tidyName } from '../names';
import { fail, ok, type Result } from '../result';
import { moveTo, takeOut } from './belongings';
import { HALL_LIMITS, type Hall, type HallProblem, nameProblem, record } from './hall';
import { mainBoard } from './mondays';
import { addPoints, type Entry } from './points';
import { findPlayer, updateScore } from './score-board';

type Outcome = Result<Hall, HallProblem>;

/** An earlier date is a year half typed. */
const EARLIEST_DAY = '2000-01-01';

export function enterPoints(hall: Hall, entry: Entry, today: Day): Outcome {
  if (!isDay(entry.day) || entry.day < EARLIEST_DAY) return fail('bad-day');
  return entry.day > today ? fail('future-day') : addPoints(hall, entry, 'points');
}

export function enterPlayer(hall: Hall, entry: Entry, today: Day): Outcome {
  return findPlayer(hall.totals, entry.name) === undefined
    ? enterPoints(hall, entry, today)
    : fail('name-taken');
}

/** Makes the main board show this score, bonuses included. Monday boards stay as they were. */
export function replaceScore(hall: Hall, typed: string, to: number, today: Day): Outcome {
  const name = findPlayer(hall.totals, typed);
  if (name === undefined) return fail('unknown-player');
  if (Math.abs(to) > HALL_LIMITS.score) return fail('score-too-large');
  const from = mainBoard(hall, today)[name] ?? 0;
  const totals = updateScore(hall.totals, name, to - from);
  return ok(record({ ...hall, totals }, { kind: 'replace', name, from, to }));
}

export function renamePlayer(hall: Hall, current: string, typed: string): Outcome {
  const from = findPlayer(hall.totals, current);
  if (from === undefined) return fail('unknown-player');
  const to = tidyName(typed);
  const problem = nameProblem(to);
  if (problem) return fail(problem);
  const moved = moveTo(hall, from, to);
  return moved ? ok(record(moved, { kind: 'rename', name: to, from, to })) : fail('name-taken');
}

/** Off every board, with their album. */
export function expelPlayer(hall: Hall, typed: string): Outcome {
  const name = findPlayer(hall.totals, typed);
  if (name === undefined) return fail('unknown-player');
  const taken = takeOut(hall, name);
  return ok(record(taken.hall, { kind: 'remove', name, belongings: taken.belongings }));
}
