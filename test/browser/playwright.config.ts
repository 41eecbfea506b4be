import { defineConfig } from '@playwright/test';
import { launchOptions } from './find-browser';

export default defineConfig({
  testMatch: '**/*.journey.ts',
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    // Otherwise every tap waits for a sheet to finish rising.
    reducedMotion: 'reduce',
    locale: 'en-GB',
    timezoneId: 'Europe/Lisbon',
    actionTimeout: 15_000,
    launchOptions: launchOptions(),
  },
});
