import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/find-browser';

export function launchBrowser() {
  return chromium.launch(launchOptions());
}

/** With a touch screen, and no service worker whose precaching would run beside what is timed. */
export const IN_THE_HAND = { hasTouch: true, isMobile: true, serviceWorkers: 'block' };

/** A fresh profile at 360x740 whose processor is four times slower, and whose network is slow 4G if asked. */
export async function slowPhone(browser, { slowNetwork = false, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    locale: 'en-GB',
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(180_000);
  // tsx wraps named functions in this helper, even those that are sent to the page.
  await page.addInitScript('window.__name = (named) => named');
  const session = await context.newCDPSession(page);
  // Slowing a page down keeps a core busy, so where phones take turns only the one being timed is slow.
  const slowBy = (rate) => session.send('Emulation.setCPUThrottlingRate', { rate });
  await slowBy(4);
  if (slowNetwork) {
    await session.send('Network.enable');
    const throughput = { downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
    await session.send('Network.emulateNetworkConditions', { offline: false, latency: 150, ...throughput });
  }
  return { page, session, slowBy, close: () => context.close() };
}

export async function heapMb({ session }) {
  await session.send('HeapProfiler.collectGarbage');
  return Math.round((await session.send('Runtime.getHeapUsage')).usedSize / 1e5) / 10;
}
