import { type Contest, enter, leave, type Rival } from './contest';

/** Rivals whose matches among themselves are more than they can absorb. */
export interface Overload {
  /** In halves of a match. */
  readonly excess: number;
  /** For each of them, the most by which the excess falls if it is let go. */
  readonly reliefs: readonly { readonly rival: Rival; readonly relief: number }[];
}

/** The most that a rival can absorb within its room, in halves of a match: a win is two, and a draw is one. */
export function capacity({ room, matches }: Rival, { win, draw }: Contest): number {
  if (room >= matches * win) return 2 * matches;
  if (win <= 2 * draw) return 2 * Math.floor(room / win) + (room % win >= draw ? 1 : 0);
  if (room <= matches * draw) return Math.floor(room / draw);
  return matches + Math.floor((room - matches * draw) / (win - draw));
}

/** Sets aside the most comfortable rival again and again, and lists each remainder that is overloaded. */
export function overloads(group: readonly Rival[], contest: Contest): Overload[] {
  const found: Overload[] = [];
  const rest = [...group];
  enter(rest, contest);
  while (rest.length > 0) {
    let excess = 0;
    let easiest = 0;
    let leastStrain = Number.POSITIVE_INFINITY;
    rest.forEach((rival, index) => {
      const absorbed = capacity(rival, contest);
      excess += rival.matches - absorbed;
      if (2 * rival.matches - absorbed < leastStrain) {
        leastStrain = 2 * rival.matches - absorbed;
        easiest = index;
      }
    });
    contest.steps -= 2 * rest.length;
    if (excess > 0) {
      const reliefs = rest.map((rival) => ({ rival, relief: 2 * rival.matches - capacity(rival, contest) }));
      found.push({ excess, reliefs });
    }
    for (const rival of rest.splice(easiest, 1)) leave(rival);
  }
  return found;
}
