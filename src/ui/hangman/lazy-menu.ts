import { loadForTap } from '../kit/lazy';

/** The sheets around the game load when one is first needed. */
export async function openMenu(
  sheet: 'showMenu' | 'askPlayer' | 'showStatistics' | 'showLists',
): Promise<void> {
  (await loadForTap(import('./menu')))[sheet]();
}
