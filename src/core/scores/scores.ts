import type { Day } from '../days';
import type { Dictionary } from './dictionary';
import { createScoreBoard, type ScoreBoard } from './score-board';

export const SCORE_LIMITS = { players: 50_000, nameLength: 40, score: 999_999_999_999, history: 200 };

/** Everything that is kept under players' names. Monday bonuses are never stored: they follow from the date. */
export interface Scores {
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

/** What one player has under their name. */
export interface PlayerData {
  readonly total: number;
  readonly mondays: Dictionary<readonly number[]>;
  readonly album: readonly string[];
  readonly history: readonly Change[];
}

export type NewChange = { readonly name: string } & (
  | { readonly kind: 'points' | 'win'; readonly points: number; readonly day: Day; readonly joined: boolean }
  | { readonly kind: 'replace'; readonly from: number; readonly to: number }
  | { readonly kind: 'rename'; readonly from: string; readonly to: string }
  | { readonly kind: 'remove'; readonly data: PlayerData }
);

export type Change = NewChange & { readonly id: number };

export type ScoresProblem =
  | 'no-name'
  | 'long-name'
  | 'name-taken'
  | 'unknown-player'
  | 'board-full'
  | 'score-too-large'
  | 'bad-day'
  | 'future-day'
  | 'already-undone';

export function createScores(): Scores {
  return { totals: createScoreBoard(), mondays: {}, albums: {}, player: null, history: [], lastChangeId: 0 };
}

export function record(scores: Scores, change: NewChange): Scores {
  const id = scores.lastChangeId + 1;
  const history = [{ ...change, id }, ...scores.history].slice(0, SCORE_LIMITS.history);
  return { ...scores, history, lastChangeId: id };
}

export function nameProblem(tidy: string): ScoresProblem | null {
  if (tidy === '') return 'no-name';
  return tidy.length > SCORE_LIMITS.nameLength ? 'long-name' : null;
}
