/** A club that we try to hold back: it may gain `room` more points, and no more. */
export interface Rival {
  room: number;
  /** Its opponents in the matches still open, once for each match. */
  readonly opponents: Rival[];
  /** Working space: how many of those are in the group being examined, or OUTSIDE if it is not in that group. */
  matches: number;
}

export const OUTSIDE = -1;

/** The work that may still be done. It counts steps, not time, so every device gives the same answer. */
export interface Budget {
  steps: number;
}

/** A match between two rivals adds `win` to one of them, or `draw` to both, where 0 < draw <= win. */
export interface Contest extends Budget {
  readonly win: number;
  readonly draw: number;
}

export function enter(group: readonly Rival[], contest: Contest): void {
  for (const rival of group) rival.matches = 0;
  for (const rival of group) {
    for (const opponent of rival.opponents) if (opponent.matches !== OUTSIDE) rival.matches++;
    contest.steps -= 1 + rival.opponents.length;
  }
}

export function leave(rival: Rival): void {
  rival.matches = OUTSIDE;
  for (const opponent of rival.opponents) if (opponent.matches !== OUTSIDE) opponent.matches--;
}

/** The group without the rivals that can afford any result, and so can take every match off their opponents. */
export function underPressure(group: readonly Rival[], contest: Contest): readonly Rival[] {
  enter(group, contest);
  let pressed = group;
  for (let before = 0; before !== pressed.length; ) {
    before = pressed.length;
    contest.steps -= before;
    for (const rival of pressed) if (rival.room >= rival.matches * contest.win) leave(rival);
    pressed = pressed.filter((rival) => rival.matches !== OUTSIDE);
  }
  for (const rival of pressed) rival.matches = OUTSIDE;
  return pressed;
}
