// The weekend job and a game of hangman, offline, in Firefox and WebKit: npm run test:engines

import { deepStrictEqual, match } from 'node:assert';
import { setTimeout as pause } from 'node:timers/promises';
import { readTableFile } from '../../../src/formats/table-file/read';
import { fixture } from '../../fixture';
import { serveSite } from '../site';
import { firefox } from './firefox';
import { webkit } from './webkit';

const TABLE_FILE = [...fixture('pascal/canonical.dat')];

function driving(browser) {
  async function until(what, script, ...parameters) {
    for (let attempt = 0; attempt < 300; attempt++) {
      const value = await browser.run(script, ...parameters);
      if (value) return value;
      await pause(200);
    }
    throw new Error(
      `Gave up waiting for ${what}. The page says:\n${await browser.run(() => document.getElementById('app').textContent)}`,
    );
  }
  const press = (name) =>
    until(
      `"${name}"`,
      (label) => {
        const control = [...document.querySelectorAll('a, button')].find(
          (element) => element.textContent.trim() === label,
        );
        control?.click();
        return Boolean(control);
      },
      name,
    );
  /** What the button hands to the browser to save. Neither driver reports downloads. */
  async function download(name) {
    await browser.run(() => {
      window.saved = null;
      URL.createObjectURL = (blob) => {
        blob.arrayBuffer().then((buffer) => Object.assign(window, { saved: [...new Uint8Array(buffer)] }));
        return '#';
      };
      HTMLAnchorElement.prototype.click = function () {
        if (!this.download) HTMLElement.prototype.click.call(this);
      };
    });
    await press(name);
    return Buffer.from(await until('the download', () => window.saved));
  }
  return { until, press, download };
}

async function weekendJob(browser) {
  const { until, press, download } = driving(browser);
  await until('the file input', () => document.querySelector('[type=file]') !== null);
  await browser.run((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], 'tabela.dat'));
    Object.assign(document.querySelector('[type=file]'), { files: transfer.files }).dispatchEvent(
      new Event('change'),
    );
  }, TABLE_FILE);
  for (const name of ['Import', 'Enter round 13']) await press(name);
  // Until then the table is still on the page, with links of the same names.
  await until('the free clubs', () => document.querySelector('.pairing-picker') !== null);
  for (const name of ['FC Alcôrrego', 'UD Ribeirão']) await press(name);
  await until('the score box', () => document.activeElement.matches('.goals-box'));
  await browser.type('30');
  await press('Save round');
  await until(
    'the new order',
    () => document.querySelectorAll('tbody th')[1]?.textContent === 'FC Alcôrrego',
  );
  await press('Files');
  const { name, points, played } = readTableFile(await download('Download table file')).value.table
    .records[1];
  deepStrictEqual([name, points, played], ['FC Alcôrrego', 30, 13]);
  match((await download('Download results log')).toString(), /FC Alcôrrego +3-0 +UD Ribeirão/);
}

async function hangman(browser) {
  const { until, press } = driving(browser);
  const word = () => document.querySelector('[data-testid=word]')?.textContent;
  await press('Hangman');
  match(await until('a word', word), /_/);
  await browser.type('aeioumnrlcgtbpsdfjvxqzhkwy');
  await until('the end of the game', () =>
    /^[^_]+$/.test(document.querySelector('[data-testid=word]').textContent),
  );
}

let failed = 0;
const engines = Object.entries({ firefox, webkit });
for (const [name, launch] of engines) {
  const site = await serveSite();
  let browser = null;
  try {
    browser = await launch();
    await browser.open(site.url);
    await driving(browser).until(
      'the service worker',
      () => navigator.serviceWorker.controller?.state === 'activated',
    );
    await site.stop();
    await browser.open(`${site.url}?offline`);
    await weekendJob(browser);
    await hangman(browser);
    console.log(`ok      ${name}`);
  } catch (error) {
    failed++;
    console.log(`FAILED  ${name}: ${error.stack}`);
  } finally {
    await Promise.all([browser?.close(), site.stop()]);
  }
}
console.log(`${engines.length - failed} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
