// The largest paint of a first visit on slow 4G, against an empty Preact and signals page built and measured alongside.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { serveSite } from '../browser/site';
import { afterRound, generatedSeason } from '../generated-season';
import { makeLeagueFile, makeLink } from '../one-league';
import { median } from './measure';
import { launchBrowser, slowPhone } from './phone';

const RUNS = Number(process.env.RUNS ?? 15);

async function visit(browser, name, url) {
  const { page, close } = await slowPhone(browser, { slowNetwork: true, locale: 'pt-PT' });
  // A new profile is still starting up, which is no part of either page's time.
  await page.waitForTimeout(500);
  await page.goto(url);
  // Asking the page anything sooner would take time from it.
  await new Promise((settled) => setTimeout(settled, 2500));
  const result = await page.evaluate(() => {
    const recorded = (type) => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type, buffered: true });
      return observer.takeRecords();
    };
    const largest = recorded('largest-contentful-paint').at(-1);
    return {
      hasTable: document.querySelector('.standings') !== null,
      paint: largest.startTime,
      text: largest.element?.textContent.slice(0, 30),
      shift: recorded('layout-shift').reduce((sum, { value }) => sum + value, 0),
    };
  });
  await close();
  if (name.includes('table') && !result.hasTable) throw new Error(`No table was painted: ${name}`);
  return result;
}

const season = { ...afterRound(generatedSeason(18, 3), 12), ourClub: 2 };
const folder = mkdtempSync(join(tmpdir(), 'salao-bench-'));

async function served(name, config) {
  const outDir = join(folder, name);
  await build({ ...config, logLevel: 'error', build: { outDir, emptyOutDir: true } });
  return serveSite(outDir);
}

const root = fileURLToPath(new URL('./empty-page', import.meta.url));
const empty = await served('empty', { root, base: './', configFile: false });
// As the Pages workflow does, with the file in public/.
const publicDir = join(folder, 'public');
cpSync('public', publicDir, { recursive: true });
writeFileSync(join(publicDir, 'publicada.liga'), makeLeagueFile(season));
const builtWith = await served('published', { publicDir });
const [site, published, browser] = await Promise.all([serveSite(), serveSite(), launchBrowser()]);
published.files.set('publicada.liga', makeLeagueFile(season));

const pages = {
  'empty page': empty.url,
  welcome: site.url,
  'table by link': `${site.url}#/view/${makeLink(season)}`,
  'published table, built with it': builtWith.url,
  'published table, added later': published.url,
  hangman: `${site.url}#/hangman`,
  scores: `${site.url}#/scores`,
};
const visits = Object.fromEntries(Object.keys(pages).map((name) => [name, []]));
for (let run = 0; run < RUNS; run++) {
  for (const [name, url] of Object.entries(pages)) visits[name].push(await visit(browser, name, url));
}
const paintOf = (name) => median(visits[name].map(({ paint }) => paint));
console.table(
  Object.keys(pages).map((name) => ({
    page: name,
    'largest paint, ms': Math.round(paintOf(name)),
    'times the empty page': Number((paintOf(name) / paintOf('empty page')).toFixed(2)),
    'worst layout shift': Math.max(...visits[name].map(({ shift }) => shift)),
    painted: visits[name][0].text,
  })),
);
await Promise.all([browser.close(), ...[empty, site, builtWith, published].map(({ stop }) => stop())]);
rmSync(folder, { recursive: true });
