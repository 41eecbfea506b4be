import { options, render } from 'preact';
import { loadPolyfills } from './core/polyfills/load';
import { loadTexts } from './i18n/catalogue';
import { browserEnvironment } from './platform/browser';
import { app, startApp } from './state/app';
import { afterPaint, pause } from './ui/kit/after-paint';
import { startRouter } from './ui/router';
import { followPreferences } from './ui/shell/appearance';
import { reportFailure } from './ui/shell/banners';
import { isolateNamesInPages } from './ui/shell/direction';
import { loadFirstScreen, Shell } from './ui/shell/shell';

/** Storage may never answer, and then an update is needed most. */
const LONGEST_WAIT_MS = 10_000;
const ANSWER_WAIT_MS = 150;

/** If the connection has dropped, what is on screen is still worth more than a reload. */
function finishStarting(): Promise<void> {
  return import('./after-first-screen').then(
    ({ startListening }) => startListening(),
    () => addEventListener('online', finishStarting, { once: true }),
  );
}

async function start(): Promise<void> {
  startApp(browserEnvironment());
  // The database opens while the first screen's code is still on its way.
  app.documents.keys();
  // Preact waits 35 ms at most for the paint, which on a slow phone puts effects before it.
  options.requestAnimationFrame = (run) => afterPaint().then(run);
  startRouter();
  followPreferences();
  isolateNamesInPages();
  addEventListener('error', reportFailure);
  addEventListener('unhandledrejection', reportFailure);

  await loadPolyfills();
  await loadTexts();
  // After a reload with a sheet open, the very first Back has an entry to step over.
  const started = history.state && finishStarting();
  await started;
  // Drawing the shell would hold up the site's answer, and so the request for a published table's code.
  await Promise.race([self.firstAnswer, pause(ANSWER_WAIT_MS)]);
  const root = document.getElementById('app');
  if (root) render(<Shell />, root);
  await Promise.race([loadFirstScreen(), pause(LONGEST_WAIT_MS)]);
  await afterPaint();
  if (!started) finishStarting();
}

// The boot script gives no theme to a browser that is too old, and the page then says so.
if (import.meta.env.DEV || document.documentElement.dataset.theme) start();
