import { render } from 'preact';
import { loadTexts } from './i18n/catalogue';
import { browserEnvironment } from './platform/browser';
import { watchForLaunches } from './platform/inbox';
import { watchForUpdates } from './platform/updates';
import { openTab } from './state/tab';
import { App } from './ui/shell/app';
import { followPreferences } from './ui/shell/appearance';
import { offerUpdate, reportFailure } from './ui/shell/banners';

// Precaching the whole app would compete with the first screen for a slow connection.
const PRECACHE_DELAY_MS = 500;

openTab(browserEnvironment());
followPreferences();
addEventListener('error', reportFailure);
addEventListener('unhandledrejection', reportFailure);

loadTexts().then(() => {
  const root = document.getElementById('app');
  if (root) render(<App />, root);
  watchForLaunches(async (opened) => (await import('./ui/league/import/entry-points')).previewFile(opened));
  if (import.meta.env.PROD) setTimeout(() => watchForUpdates(offerUpdate), PRECACHE_DELAY_MS);
});
