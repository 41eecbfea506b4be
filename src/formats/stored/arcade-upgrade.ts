import type { Arcade } from '../../core/hangman/arcade';
import type { Change } from '../../core/scores/scores';
import type { ArcadeV1, ChangeV1 } from './arcade-v1';

export const ARCADE_KEY = 'arcade';

function upgradeChange(change: ChangeV1): Change {
  if (change.kind !== 'remove') return change;
  const { kind, name, belongings: data, id } = change;
  return { kind, name, data: { ...data, history: data.history.map(upgradeChange) }, id };
}

function makeChange(change: Change): ChangeV1 {
  if (change.kind !== 'remove') return change;
  const { kind, name, data, id } = change;
  return { kind, name, belongings: { ...data, history: data.history.map(makeChange) }, id };
}

/** Takes what Salão wrote on trust, so that a first visit does without the schema. `arcadeKind` checks it first. */
export const uncheckedArcadeKind = {
  schema: 1,
  parse(data: unknown): Arcade | null {
    const { hall, play }: ArcadeV1 = Object(data);
    return hall?.history ? { scores: { ...hall, history: hall.history.map(upgradeChange) }, play } : null;
  },
  make: ({ scores, play }: Arcade): ArcadeV1 => ({
    hall: { ...scores, history: scores.history.map(makeChange) },
    play,
  }),
};
