import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serveSite } from './site';

export { expect };

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Every journey has its own server, and fails on an uncaught error, a policy violation or a request elsewhere. */
export const test = base.extend({
  site: async ({ browserName: _ }, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  // The service worker downloads the whole app in each new profile, so a journey asks for it in its title.
  serviceWorkers: ({ browserName: _ }, use, { tags }) => use(tags.includes('@installed') ? 'allow' : 'block'),
  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      const { origin } = new URL(site.url);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'console',
        (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
      );
      context.on('request', (request) => request.url().includes(origin) || faults.push(request.url()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export function untilInstalled(page) {
  return expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');
}

/** Waits for the first visit to finish installing, then stops the server. */
export async function goOffline(page, site) {
  await untilInstalled(page);
  await site.stop();
}

/** Holds back the requests to `files`, but those that `passes`, until the function that it returns is called. */
export async function hold(page, files = '**/*.js', passes = () => false) {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(files, async (route) => {
    if (!(await passes(page, route))) await held;
    await route.continue();
  });
  return () => {
    release();
    return page.unrouteAll({ behavior: 'wait' });
  };
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Runs in the page, which sends back only the violations: axe's whole report is large. */
async function violations(runOnly) {
  const report = await window.axe.run({ runOnly, resultTypes: ['violations'] });
  return report.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** What is on screen passes axe in both themes and does not scroll sideways at 320 px. */
export async function expectAccessible(page) {
  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 568 });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  // A theme changes only colours, so the other rules need not run twice.
  for (const [colorScheme, runOnly] of [['dark', ['color-contrast', 'link-in-text-block']], ['light']]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    expect(await page.evaluate(violations, runOnly)).toEqual([]);
  }
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect(Math.max(...overflow)).toBe(0);
  await page.setViewportSize(viewport);
}
