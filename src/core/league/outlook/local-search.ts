import type { Contest, Rival } from './contest';

interface Side {
  /** Negative while it has too many points. */
  room: number;
  /** Rises while it stays over its limit, until others make way for it. */
  urgency: number;
  readonly games: Game[];
}

interface Game {
  readonly first: Side;
  readonly second: Side;
  gains: Gains;
}

type Gains = readonly [first: number, second: number];

const SWEEPS = 60;

function gamesAmong(group: readonly Rival[], gains: Gains): Side[] {
  const sides = new Map<Rival, Side>();
  for (const rival of group) {
    const first: Side = { room: rival.room, urgency: 1, games: [] };
    for (const opponent of rival.opponents) {
      const second = sides.get(opponent);
      if (!second) continue;
      const game: Game = { first, second, gains: [0, 0] };
      first.games.push(game);
      second.games.push(game);
      settle(game, gains);
    }
    sides.set(rival, first);
  }
  return [...sides.values()];
}

function settle(game: Game, gains: Gains): void {
  game.first.room += game.gains[0] - gains[0];
  game.second.room += game.gains[1] - gains[1];
  game.gains = gains;
}

function harm({ room, urgency }: Side, gain: number): number {
  return urgency * (Math.max(0, gain - room) - Math.max(0, -room));
}

/** Looks for results that keep the whole group within its room, by mending one match at a time. Failure proves nothing. */
export function findsResults(group: readonly Rival[], contest: Contest): boolean {
  const drawn: Gains = [contest.draw, contest.draw];
  const outcomes: Gains[] = [[contest.win, 0], [0, contest.win], drawn];
  const sides = gamesAmong(group, drawn);
  for (let sweep = 0; sweep < SWEEPS && contest.steps > 0; sweep++) {
    for (const side of sides) {
      if (side.room >= 0) continue;
      contest.steps -= 4 * side.games.length;
      for (let turn = 0; turn < side.games.length && side.room < 0; turn++) {
        // Each sweep starts at another match, so that it does not undo the last one's work.
        const game = side.games[(turn + sweep) % side.games.length];
        if (game) improve(game, outcomes);
      }
      if (side.room < 0) side.urgency++;
    }
    if (sides.every((side) => side.room >= 0)) return true;
  }
  return false;
}

function improve(game: Game, outcomes: readonly Gains[]): void {
  for (const gains of outcomes) {
    if (harm(game.first, gains[0] - game.gains[0]) + harm(game.second, gains[1] - game.gains[1]) < 0) {
      settle(game, gains);
    }
  }
}
