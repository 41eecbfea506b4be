import type { OpenedFile } from '../../../state/environment';
import { loadForTap } from '../../kit/lazy';

/** Reads whatever it is and shows its preview. The readers load only now. */
export async function preview(arrived: OpenedFile | string): Promise<void> {
  (await loadForTap(import('./preview'))).preview(arrived);
}

export async function openPasteSheet(options?: {
  text?: string;
  html?: string;
  round?: number;
}): Promise<void> {
  (await loadForTap(import('./paste-sheet'))).openPasteSheet(options);
}
