import { signal } from '@preact/signals';
import type { Deck } from '../../core/hangman/arcade';
import type { Mode } from '../../core/hangman/dealing';
import { app } from '../../state/app';
import { createHangman, type DealProblem } from '../../state/arcade/hangman';
import { store } from '../scores/store';

export const hangman = createHangman(app, store);

/** The mode last opened. Until it is the route's, the stored game may be one that is about to be replaced. */
export const opened = signal<{ readonly mode: Mode; readonly problem: DealProblem | null } | null>(null);

let latestCall = 0;

export async function openMode(mode: Mode, deck?: Deck): Promise<void> {
  const call = ++latestCall;
  const problem = mode === 'duel' ? null : await hangman.open(mode, deck);
  if (call === latestCall) opened.value = { mode, problem };
}
