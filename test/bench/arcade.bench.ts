// The arcade at its usual size, at ten times that, and at its limits: 360x740 with the CPU slowed four times.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays } from '../../src/core/days';
import { createArcade } from '../../src/core/hangman/arcade';
import { SCORE_LIMITS } from '../../src/core/scores/scores';
import { uncheckedArcadeKind } from '../../src/formats/stored/arcade-unchecked';
import { LIST_LIMITS } from '../../src/formats/word-list/listed-words';
import { serveSite } from '../browser/site';
import { casesAsked } from './measure';
import { heapMb, IN_THE_HAND, launchBrowser, slowPhone } from './phone';
import { BLOCKS, blockOf, medianOf, stopwatch } from './stopwatch';

const GAMES = { 1: 'MELAO', 2: 'PINHAO', 42: 'CERJA', 4821: 'PITANG', 206969: 'PISTACO' };
/** The button that keeps a list, once the list has been read. */
const READ = 'dialog:has(.list-entries) [type=submit]';

const folder = mkdtempSync(join(tmpdir(), 'salao-'));
const letters = (index) => String(index).replace(/\d/g, (digit) => 'açeilmnorã'[digit]);

/** As many dated scores as players, over a year. */
function crowdedArcade(players) {
  const arcade = createArcade();
  const { names, totals, entries } = arcade.scores;
  for (let index = 1; index < players; index++) {
    names[index] = `Jogador ${letters(index)}`;
    totals[index] = (index * 7919) % 50_000;
    const [board, day] = [index % 2 ? 'main' : 'hangman', addDays('2025-01-06', index % 364)];
    entries.push({ id: players + index, player: String(index), board, points: 50, day, onMain: true });
  }
  Object.assign(arcade.scores, { player: names[1], lastId: 2 * players });
  return uncheckedArcadeKind.make(arcade);
}

function storeArcade(json) {
  return new Promise((stored) => {
    indexedDB.open('salao').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('documents', 'readwrite');
      transaction.objectStore('documents').put({ schema: 2, revision: 1, data: JSON.parse(json) }, 'arcade');
      transaction.oncomplete = () => stored();
    };
  });
}

async function measure(phone, url, players) {
  const { page } = phone;
  const { time, timeReload, tap, rest } = await stopwatch(phone);
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto(`${url}#/scores`);
  await button('Add points').waitFor();
  await page.evaluate(storeArcade, JSON.stringify(crowdedArcade(players)));
  const start = await timeReload('tbody');

  const [guesses, wins, entries] = [[], [], []];
  for (const [number, word] of Object.entries(GAMES)) {
    await page.goto(`${url}#/hangman?game=${number}`);
    await page.getByText(`Game ${number} `).waitFor();
    await rest();
    const keys = [...word].map((letter) => () => tap(`.keyboard > :nth-child(${letter.charCodeAt(0) - 64})`));
    for (const key of keys.slice(0, -1)) guesses.push(await time(key, '.secret-word'));
    wins.push(await time(keys.at(-1), '.ending'));
  }

  await page.goto(`${url}#/scores`);
  for (let run = 0; run < 7; run++) {
    await page.locator('tbody button').nth(1).click();
    await page.getByLabel('Points', { exact: true }).fill('10');
    await rest();
    entries.push(await time(() => tap('dialog [type=submit]'), 'tbody'));
  }

  await page.goto(`${url}#/hangman`);
  await button('More').click();
  await button('My word lists').click();
  // From disk, because Playwright would unpack a buffer inside the page.
  const file = join(folder, 'list.txt');
  const words = Math.min(10 * players, LIST_LIMITS.words);
  writeFileSync(file, Array.from({ length: words }, (_, index) => `fruta${letters(index)}`).join('\n'));
  await page.getByLabel('Open a word list').waitFor();
  await rest();
  const read = await time(() => page.setInputFiles('dialog [type=file]', file), READ);
  const kept = await time(() => tap(READ), '.chalk-corner');

  return {
    paints: {
      players,
      words,
      guess: medianOf(guesses),
      'guess, on screen': medianOf(guesses, 'shown'),
      win: medianOf(wins),
      'adding points': medianOf(entries),
      'opening the list': Math.round(read.painted + kept.painted),
      'heap, MB': await heapMb(phone),
    },
    blocks: {
      players,
      start: blockOf([start]),
      guess: blockOf(guesses),
      win: blockOf(wins),
      'adding points': blockOf(entries),
      'reading the list': blockOf([read]),
      'keeping it': blockOf([kept]),
    },
  };
}

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
const results = [];
for (const players of casesAsked([1_000, 10_000, SCORE_LIMITS.players])) {
  const phone = await slowPhone(browser, IN_THE_HAND);
  results.push(await measure(phone, site.url, players));
  await phone.close();
}
await Promise.all([browser.close(), site.stop()]);
rmSync(folder, { recursive: true });
console.log('From the input to the paint that shows it, in ms:');
console.table(results.map(({ paints }) => paints));
console.log(BLOCKS);
console.table(results.map(({ blocks }) => blocks));
