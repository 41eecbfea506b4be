import { fail, ok, type Result } from '../result';
import { editEntries } from './mondays';
import { moveTo, putIn, takeOut } from './player-data';
import { updateScore } from './score-board';
import type { Change, Scores, ScoresProblem } from './scores';

function takeBack(
  scores: Scores,
  { name, points, day, joined }: Extract<Change, { joined: boolean }>,
): Scores {
  const after = {
    ...scores,
    totals: updateScore(scores.totals, name, -points),
    mondays: editEntries(scores.mondays, day, name, (entries) => {
      const undone = entries.lastIndexOf(points);
      return entries.filter((_, index) => index !== undone);
    }),
  };
  if (!joined) return after;
  // Whoever joined with these points leaves with them, unless they have done something since.
  const { scores: withoutThem, data } = takeOut(after, name);
  return data.total === 0 && data.history.length === 0 ? withoutThem : after;
}

/** Reverses one change and keeps every other, even later ones and those of another tab. */
export function undoChange(before: Scores, id: number): Result<Scores, ScoresProblem> {
  const change = before.history.find((known) => known.id === id);
  if (!change) return fail('already-undone');
  const scores = { ...before, history: before.history.filter((known) => known !== change) };
  switch (change.kind) {
    case 'points':
    case 'win':
      return ok(takeBack(scores, change));
    case 'replace':
      return ok({ ...scores, totals: updateScore(scores.totals, change.name, change.from - change.to) });
    case 'remove':
      return ok(putIn(scores, change.name, change.data));
    case 'rename': {
      const moved = moveTo(scores, change.name, change.from);
      return moved ? ok(moved) : fail('name-taken');
    }
  }
}
