import { fail, ok, type Result } from '../result';
import { moveTo, putIn, takeOut } from './belongings';
import type { Change, Hall, HallProblem } from './hall';
import { editEntries } from './mondays';
import { updateScore } from './score-board';

function takeBack(hall: Hall, { name, points, day, joined }: Extract<Change, { joined: boolean }>): Hall {
  const after = {
    ...hall,
    totals: updateScore(hall.totals, name, -points),
    mondays: editEntries(hall.mondays, day, name, (entries) => {
      const undone = entries.lastIndexOf(points);
      return entries.filter((_, index) => index !== undone);
    }),
  };
  if (!joined) return after;
  // Whoever joined with these points leaves with them, unless they have done something since.
  const { hall: withoutThem, belongings } = takeOut(after, name);
  return belongings.total === 0 && belongings.history.length === 0 ? withoutThem : after;
}

/** Reverses one change and keeps every other, even later ones and those of another tab. */
export function undoChange(before: Hall, id: number): Result<Hall, HallProblem> {
  const change = before.history.find((known) => known.id === id);
  if (!change) return fail('already-undone');
  const hall = { ...before, history: before.history.filter((known) => known !== change) };
  switch (change.kind) {
    case 'points':
    case 'win':
      return ok(takeBack(hall, change));
    case 'replace':
      return ok({ ...hall, totals: updateScore(hall.totals, change.name, change.from - change.to) });
    case 'remove':
      return ok(putIn(hall, change.name, change.belongings));
    case 'rename': {
      const moved = moveTo(hall, change.name, change.from);
      return moved ? ok(moved) : fail('name-taken');
    }
  }
}
