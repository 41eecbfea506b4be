import { watchForLaunches } from './platform/launches';
import { watchForUpdates } from './platform/updates';
import { loadQuietly } from './ui/kit/lazy';
import { followSheetHistory } from './ui/sheet-history';
import { ignoreStrayTaps } from './ui/shell/double-taps';

// Precaching the whole app would compete with the rest of the first screen for a slow connection.
const PRECACHE_DELAY_MS = 500;

async function offerUpdate(accept: () => void): Promise<void> {
  (await loadQuietly(import('./ui/shell/update-banner'))).offerUpdate(accept);
}

/** Starts what the first screen can be painted without. */
export function startListening(): void {
  followSheetHistory();
  ignoreStrayTaps();
  watchForLaunches(async (arrived) => (await import('./ui/league/import/entry-points')).preview(arrived));
  if (import.meta.env.PROD) setTimeout(() => watchForUpdates(offerUpdate), PRECACHE_DELAY_MS);
}
