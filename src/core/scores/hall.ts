import type { Day } from '../days';
import type { Dictionary } from './dictionary';
import { createScoreBoard, type ScoreBoard } from './score-board';

export const HALL_LIMITS = { players: 50_000, nameLength: 40, score: 999_999_999_999, history: 200 };

/** Everything that is kept under players' names. Monday bonuses are never stored: they follow from the date. */
export interface Hall {
  /** Each player's points, without bonuses. */
  readonly totals: ScoreBoard;
  /** For each Monday, each player's entries. They are in `totals` too. */
  readonly mondays: Dictionary<Dictionary<readonly number[]>>;
  /** The fruits that each player has guessed. */
  readonly albums: Dictionary<readonly string[]>;
  /** Who is playing hangman. They join the board with their first win. */
  readonly player: string | null;
  /** The changes that can be undone, newest first. */
  readonly history: readonly Change[];
  readonly lastChangeId: number;
}

/** What one player has in the hall. */
export interface Belongings {
  readonly total: number;
  readonly mondays: Dictionary<readonly number[]>;
  readonly album: readonly string[];
  readonly history: readonly Change[];
}

export type Deed = { readonly name: string } & (
  | { readonly kind: 'points' | 'win'; readonly points: number; readonly day: Day; readonly joined: boolean }
  | { readonly kind: 'replace'; readonly from: number; readonly to: number }
  | { readonly kind: 'rename'; readonly from: string; readonly to: string }
  | { readonly kind: 'remove'; readonly belongings: Belongings }
);

export type Change = Deed & { readonly id: number };

export type HallProblem =
  | 'no-name'
  | 'long-name'
  | 'name-taken'
  | 'unknown-player'
  | 'board-full'
  | 'score-too-large'
  | 'bad-day'
  | 'future-day'
  | 'already-undone';

export function createHall(): Hall {
  return { totals: createScoreBoard(), mondays: {}, albums: {}, player: null, history: [], lastChangeId: 0 };
}

export function record(hall: Hall, deed: Deed): Hall {
  const id = hall.lastChangeId + 1;
  const history = [{ ...deed, id }, ...hall.history].slice(0, HALL_LIMITS.history);
  return { ...hall, history, lastChangeId: id };
}

export function nameProblem(tidy: string): HallProblem | null {
  if (tidy === '') return 'no-name';
  return tidy.length > HALL_LIMITS.nameLength ? 'long-name' : null;
}
