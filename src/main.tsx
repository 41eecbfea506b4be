import { render } from 'preact';
import { loadPolyfills } from './core/polyfills/load';
import { loadTexts } from './i18n/catalogue';
import { browserEnvironment } from './platform/browser';
import { watchForLaunches } from './platform/inbox';
import { watchForUpdates } from './platform/updates';
import { app, startApp } from './state/app';
import { startRouter } from './ui/router';
import { followPreferences } from './ui/shell/appearance';
import { offerUpdate, reportFailure } from './ui/shell/banners';
import { isolateNamesInPages } from './ui/shell/direction';
import { ignoreStrayTaps } from './ui/shell/double-taps';
import { loadFirstScreen, Shell } from './ui/shell/shell';

// Precaching the whole app would compete with the first screen for a slow connection.
const PRECACHE_DELAY_MS = 500;

async function start(): Promise<void> {
  startApp(browserEnvironment());
  // The database opens while the first screen's code is still on its way.
  app.documents.keys();
  startRouter();
  followPreferences();
  ignoreStrayTaps();
  isolateNamesInPages();
  addEventListener('error', reportFailure);
  addEventListener('unhandledrejection', reportFailure);

  await loadPolyfills();
  await loadTexts();
  const root = document.getElementById('app');
  if (root) render(<Shell />, root);
  watchForLaunches(async (arrived) => (await import('./ui/league/import/entry-points')).preview(arrived));
  if (import.meta.env.PROD) {
    await loadFirstScreen();
    setTimeout(() => watchForUpdates(offerUpdate), PRECACHE_DELAY_MS);
  }
}

// The boot script gives no theme to a browser that is too old, and the page then says so.
if (import.meta.env.DEV || document.documentElement.dataset.theme) start();
