import { addDays, type Day } from '../days';
import { entryOf, withList, without } from './dictionary';
import { applyMondayBonus, MONDAY_BONUS, type ScoreBoard } from './score-board';
import type { Scores } from './scores';

/** That day, if it is a Monday, or else the Monday before it. */
export function latestMonday(day: Day): Day {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export function isMonday(day: Day): boolean {
  return latestMonday(day) === day;
}

export function editEntries(
  mondays: Scores['mondays'],
  monday: Day,
  player: string,
  edit: (entries: readonly number[]) => readonly number[],
): Scores['mondays'] {
  const before = mondays[monday] ?? {};
  const after = withList(before, player, edit(entryOf(before, player) ?? []));
  return Object.keys(after).length > 0 ? { ...mondays, [monday]: after } : without(mondays, monday);
}

/** Losing points does not put anyone on a Monday's board, or a penalty would pay a bonus. */
function earners(scores: Scores, monday: Day): [name: string, entries: readonly number[]][] {
  return Object.entries(scores.mondays[monday] ?? {}).filter(([, entries]) =>
    entries.some((points) => points > 0),
  );
}

export function mondayBoard(scores: Scores, monday: Day, today: Day): ScoreBoard {
  const board = Object.fromEntries(
    earners(scores, monday).map(([name, entries]) => [name, entries.reduce((sum, points) => sum + points)]),
  );
  return monday < today ? applyMondayBonus(board) : board;
}

/** Everyone's total, with the bonus of each Monday that has ended. */
export function mainBoard(scores: Scores, today: Day): ScoreBoard {
  const board = { ...scores.totals };
  for (const monday of Object.keys(scores.mondays).filter((day) => day < today)) {
    for (const [name] of earners(scores, monday)) board[name] = (board[name] ?? 0) + MONDAY_BONUS;
  }
  return board;
}
