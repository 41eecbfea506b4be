import type { ScoreBoard } from './score-board';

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
