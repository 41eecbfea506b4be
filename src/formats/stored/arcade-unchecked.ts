import type { Arcade } from '../../core/hangman/arcade';
import { oncePer } from '../../core/memoized';
import type { Scores } from '../../core/scores/scores';
import type { ArcadeV2 } from './arcade-v2';

export const ARCADE_KEY = 'arcade';

/** A guess leaves the scores as they are, so it stores their text again without making it. */
const textOf = oncePer((scores: Scores): string => JSON.stringify(scores));

/** Takes what Salão wrote on trust, so that a first visit does without the schema. `arcadeKind` checks it first. */
export const uncheckedArcadeKind = {
  schema: 2,
  parse(data: unknown): Arcade | null {
    const { scores, play }: ArcadeV2 = Object(data);
    return scores ? { scores: JSON.parse(scores), play } : null;
  },
  make: ({ scores, play }: Arcade): ArcadeV2 => ({ scores: textOf(scores), play }),
};
