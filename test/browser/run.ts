// Runs the journeys against dist/. Arguments go to Playwright: npx tsx test/browser/run.ts hangman
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findOrInstallBrowser } from './find-browser';

const browser = findOrInstallBrowser();
if (!browser) {
  const line = '!'.repeat(78);
  console.error(
    `\n${line}\nTHE BROWSER JOURNEYS DID NOT RUN: install Chrome, Chromium or Edge, or set CHROME_PATH.\n${line}`,
  );
  process.exit(process.env.CI === 'true' ? 1 : 0);
}

console.log(`Running the journeys in ${browser}`);
const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const { status } = spawnSync(
  process.execPath,
  [playwright, 'test', '--config', 'test/browser/playwright.config.ts', ...process.argv.slice(2)],
  { stdio: 'inherit' },
);
process.exit(status ?? 1);
