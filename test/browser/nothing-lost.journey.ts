import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { fixture } from '../fixture';
import { launchOptions } from './find-browser';
import { download, expect, expectAccessible, test, untilInstalled } from './journey';
import {
  button,
  enterRound,
  expectRows,
  fromMenu,
  goalsOf,
  goTo,
  sheet,
  smallLeague,
  standings,
  toast,
} from './league';
import { DIST } from './site';

function putStored(page, documents) {
  return page.evaluate(
    (entries) =>
      new Promise((done) => {
        indexedDB.open('salao').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('documents', 'readwrite');
          for (const [key, value] of entries) transaction.objectStore('documents').put(value, key);
          transaction.oncomplete = done;
        };
      }),
    Object.entries(documents),
  );
}

/** Makes the next writes throw as the browser would. */
function failWrites(page, name, times) {
  return page.evaluate(
    ([errorName, count]) => {
      window.realPut ??= IDBObjectStore.prototype.put;
      let left = count;
      IDBObjectStore.prototype.put = function (...parameters) {
        if (left-- > 0) throw new DOMException('', errorName);
        return window.realPut.apply(this, parameters);
      };
    },
    [name, times],
  );
}

async function restore(page, file) {
  await goTo(page, 'Settings');
  await page
    .getByLabel('Restore a backup')
    .setInputFiles({ name: file.name, mimeType: 'application/json', buffer: file.bytes });
  await expect(sheet(page)).toContainText('Tick what to restore');
}

test('two tabs making 240 interleaved changes lose none, and undo spares the other’s work', async ({
  page,
  site,
  context,
}) => {
  await smallLeague(page, site);
  const other = await context.newPage();
  await other.goto(site.url);
  const addClubs = async (tab, prefix) => {
    await goTo(tab, 'Files');
    await fromMenu(tab, 'Clubs');
    await tab.getByLabel('New club').evaluate(async (input, name) => {
      const pause = () => new Promise((resume) => setTimeout(resume));
      // Painting each change would take most of the time.
      document.body.style.display = 'none';
      for (let number = 1; number <= 120; number++) {
        input.value = `${name} ${number}`;
        input.dispatchEvent(new Event('input'));
        input.form.requestSubmit();
        do await pause();
        while (input.value !== '');
      }
      document.body.style.display = '';
    }, prefix);
  };
  await Promise.all([addClubs(page, 'Norte'), addClubs(other, 'Sul')]);
  for (const tab of [page, other])
    await expect(tab.getByRole('heading', { name: 'Clubs (244)' })).toBeVisible();

  await other.getByLabel('New club').fill('Último');
  await button(other, 'Add club').click();
  await expect(page.getByRole('heading', { name: 'Clubs (245)' })).toBeVisible();
  for (let open = 2; open > 0; open--) await button(sheet(page), 'Close').click();
  await button(page, 'Undo last change').click();
  await expect(toast(page)).toContainText('changed in another tab');
  await page.reload();
  await goTo(page, 'Table');
  await expect(standings(page).locator('tbody tr')).toHaveCount(245);
});

test('killing the browser right after "saved" loses nothing', async ({ site }) => {
  const profile = mkdtempSync(join(tmpdir(), 'salao-profile-'));
  const launch = () => chromium.launchPersistentContext(profile, launchOptions());
  const first = await launch();
  const page = await first.newPage();
  await smallLeague(page, site);
  const { processInfo } = await (await first.browser().newBrowserCDPSession()).send(
    'SystemInfo.getProcessInfo',
  );
  await enterRound(page, 'Foz', '7000');
  await expect(toast(page)).toContainText('Round 1 saved');
  const killed = first.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await killed;

  const second = await launch();
  const reopened = await second.newPage();
  await reopened.goto(site.url);
  await expectRows(reopened, ['1 Foz 1 1 0 0 7–0 3']);
  await second.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
});

test('a dropped connection is retried, and a full device is reported with the round still there', async ({
  page,
  site,
  browser,
}) => {
  await smallLeague(page, site);
  await goTo(page, 'Rounds');
  await goalsOf(page, 'Foz').click();
  await page.keyboard.type('1000');
  await page.reload();
  await expect(goalsOf(page, 'Vale')).toHaveValue('0');
  await failWrites(page, 'InvalidStateError', 1);
  await button(page, 'Save round').click();
  await expectRows(page, ['1 Foz 1 1 0 0 1–0 3']);

  await failWrites(page, 'QuotaExceededError', Number.POSITIVE_INFINITY);
  await goTo(page, 'Rounds');
  await goalsOf(page, 'Ponte').click();
  await page.keyboard.type('0005');
  await button(page, 'Save round').click();
  await expect(sheet(page)).toContainText('no space left');
  await expectAccessible(page);
  const rescue = await download(page, button(page, 'Download the data'));
  await button(sheet(page), 'Close').click();
  await expect(goalsOf(page, 'Foz')).toHaveValue('5');
  await button(page, 'Save round').click();
  await expect(sheet(page)).toContainText('no space left');
  await failWrites(page, '', 0);
  await button(page, 'Try again').click();
  await expectRows(page, ['1 Foz 2 2 0 0 6–0 6']);

  const other = await (await browser.newContext()).newPage();
  await other.goto(site.url);
  await restore(other, rescue);
  await button(other, 'Restore').click();
  await expect(toast(other)).toHaveText('Backup restored.');
  await goTo(other, 'League');
  await expectRows(other, ['1 Foz 2 2 0 0 6–0 6']);
});

test('without IndexedDB the app says so, and what was typed can be downloaded', async ({ page, site }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.goto(site.url);
  await expect(page.getByText('not letting Salão read its data')).toBeVisible();
  await page.getByRole('button', { name: 'Start a league' }).click();
  await page.getByLabel('Clubs, one a line').fill('Foz\nPonte');
  await button(page, 'Create league').click();
  expect((await download(page, button(page, 'Download the data'))).bytes.toString()).toContain('"Ponte"');
  await button(page.getByRole('dialog', { name: 'not saved' }), 'Close').click();
  await expect(page.getByLabel('Clubs, one a line')).toHaveValue('Foz\nPonte');
});

test('a corrupt or newer stored league is kept and offered as a download', async ({ page, site }) => {
  await smallLeague(page, site);
  const stored = {
    'league:broken': { schema: 1, revision: 1, data: { league: 'half' } },
    'league:future': { schema: 3, revision: 1, data: 'tomorrow' },
  };
  await putStored(page, stored);
  await page.reload();
  await expect(page.getByText('is damaged and cannot be opened')).toBeVisible();
  await expect(page.getByText('saved by a newer version')).toBeVisible();
  await expectAccessible(page);
  await enterRound(page, 'Foz', '1000');
  const rescued = [];
  for (const offer of await button(page, 'Download the data').all())
    rescued.push(JSON.parse((await download(page, offer)).bytes).documents);
  expect(Object.assign(...rescued)).toEqual(stored);
});

test('an update, with an old tab open and a round half typed, loses nothing @installed', async ({
  page,
  site,
  context,
}) => {
  await smallLeague(page, site);
  await untilInstalled(page);
  await goTo(page, 'Rounds');
  await goalsOf(page, 'Foz').click();
  await page.keyboard.type('431');

  const built = (name) => readFileSync(join(DIST, name), 'utf8');
  site.files.set('index.html', built('index.html').replace('<body>', '<body data-build="next">'));
  site.files.set(
    'sw.js',
    built('sw.js').replace(/"revision":"\w+","url":"index.html"/, '"revision":"next","url":"index.html"'),
  );
  const other = await context.newPage();
  await other.goto(site.url);
  await expect(other.getByText('A new version of Salão is ready.')).toBeVisible({ timeout: 60_000 });
  await expectAccessible(other);
  await button(other, 'Update').click();
  for (const tab of [other, page]) await expect(tab.locator('body')).toHaveAttribute('data-build', 'next');
  await expect(goalsOf(page, 'Monte')).toHaveValue('1');
  await goalsOf(page, 'Vale').fill('1');
  await button(page, 'Save round').click();
  await expectRows(other, ['1 Foz 1 1 0 0 4–3 3']);
});

test('one backup carries everything to a new device, and an old one replaces nothing unasked', async ({
  page,
  site,
  browser,
}) => {
  await page.goto(site.url);
  await restore(page, { name: 'backup.json', bytes: fixture('v1/backup.json') });
  await expectAccessible(page);
  await page.getByLabel('Language and theme').uncheck();
  await button(page, 'Restore').click();
  await expect(toast(page)).toHaveText('Backup restored.');
  await expectAccessible(page);
  await page.getByLabel('Language').selectOption('pt-BR');
  await page.getByLabel('Tema').selectOption('dark');
  const backup = await download(page, button(page, 'Baixar um backup'));

  const other = await (await browser.newContext()).newPage();
  await other.goto(site.url);
  await restore(other, backup);
  await button(other, 'Restore').click();
  await expect(other.locator('html')).toHaveAttribute('lang', 'pt-BR');
  await other.reload();
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');
  await goTo(other, 'Recordes');
  await expect(other.getByText('Inês').first()).toBeVisible();
  await goTo(other, 'Liga');
  await expect(other.getByRole('table', { name: 'Classificação' })).toBeVisible();
});
