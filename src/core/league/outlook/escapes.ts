import { type Contest, type Rival, underPressure } from './contest';
import { type Overload, overloads } from './counting';
import { hasResults } from './exhaustive-search';
import { findsResults } from './local-search';

/** A number that is exact if proved, and otherwise no higher than the truth. */
export interface Bound {
  readonly count: number;
  readonly proved: boolean;
}

/** The fewest rivals that must pass their limit. It refutes 0, then 1, and so on, so it is safe wherever it stops. */
export function fewestEscapes(rivals: readonly Rival[], contest: Contest): Bound {
  const within = rivals.filter((rival) => rival.room >= 0);
  for (let escapes = 0; ; escapes++) {
    const proved = canHold(within, new Set(), escapes, contest);
    if (proved || contest.steps <= 0) return { count: rivals.length - within.length + escapes, proved };
  }
}

/** Whether the group can be held back if `escapes` of them, none among the `held`, are let go. */
function canHold(
  group: readonly Rival[],
  held: ReadonlySet<Rival>,
  escapes: number,
  contest: Contest,
): boolean {
  const pressed = underPressure(group, contest);
  if (pressed.length === 0) return true;
  if (contest.steps <= 0) return false;

  const conflicts = overloads(pressed, contest).map((overload) => waysOut(overload, held, escapes, contest));
  if (conflicts.length === 0) {
    if (findsResults(pressed, contest)) return true;
    if (escapes === 0) return hasResults(pressed, contest);
    conflicts.push(pressed.filter((rival) => !held.has(rival)).sort((a, b) => a.room - b.room));
  }
  const suspects = conflicts.reduce((fewest, next) => (next.length < fewest.length ? next : fewest));
  // Each branch holds the suspects before its own, so that no set is tried twice.
  return suspects.some(
    (suspect, index) =>
      contest.steps > 0 &&
      canHold(
        pressed.filter((rival) => rival !== suspect),
        new Set([...held, ...suspects.slice(0, index)]),
        escapes - 1,
        contest,
      ),
  );
}

/** The rivals of which one must be let go, likeliest first. None, if no choice could relieve the overload. */
function waysOut(
  { excess, reliefs }: Overload,
  held: ReadonlySet<Rival>,
  escapes: number,
  contest: Contest,
): Rival[] {
  contest.steps -= (20 + escapes) * reliefs.length;
  const free = reliefs.filter(({ rival }) => !held.has(rival)).sort((a, b) => b.relief - a.relief);
  const suffices = (first: number): boolean =>
    free.slice(first, first + escapes).reduce((sum, { relief }) => sum + relief, 0) >= excess;
  const end = free.findIndex((_, first) => !suffices(first));
  return free.slice(0, end < 0 ? undefined : end).map(({ rival }) => rival);
}
