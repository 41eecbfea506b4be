import { tidyName } from '../names';
import { type Dictionary, without } from './dictionary';

export type ScoreBoard = Dictionary<number>;

export const MONDAY_BONUS = 100;

/** The name as the board spells it. Case and spacing do not tell two players apart; accents do. */
export function findPlayer(board: ScoreBoard, name: string): string | undefined {
  if (Object.hasOwn(board, name)) return name;
  const wanted = tidyName(name).toLowerCase();
  return Object.keys(board).find((known) => known.toLowerCase() === wanted);
}

export function createScoreBoard(): ScoreBoard {
  return { 'The Best Ever': 1_000_000 };
}

export function addPlayer(board: ScoreBoard, name: string, score: number): ScoreBoard {
  return { ...board, [findPlayer(board, name) ?? tidyName(name)]: score };
}

export function removePlayer(board: ScoreBoard, name: string): ScoreBoard {
  const player = findPlayer(board, name);
  return player === undefined ? board : without(board, player);
}

export function updateScore(board: ScoreBoard, name: string, points: number): ScoreBoard {
  const player = findPlayer(board, name);
  return player === undefined ? board : addPlayer(board, player, (board[player] ?? 0) + points);
}

export function applyMondayBonus(board: ScoreBoard): ScoreBoard {
  return Object.fromEntries(Object.entries(board).map(([name, score]) => [name, score + MONDAY_BONUS]));
}

export interface Ranked {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
}

/** Best first. Equal scores share a rank: 1, 2, 2, 4. */
export function rankBoard(board: ScoreBoard): Ranked[] {
  const rows = Object.keys(board)
    .map((name) => ({ rank: 0, name, score: board[name] ?? 0 }))
    .sort((a, b) => b.score - a.score || (a.name < b.name ? -1 : 1));
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    row.rank = above?.score === row.score ? above.rank : index + 1;
  });
  return rows;
}
