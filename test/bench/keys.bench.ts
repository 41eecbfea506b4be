// A key of the goal pad and of the hangman, each beside the least that the browser can do to show the same.

import { serveSite } from '../browser/site';
import { afterRound, generatedSeason } from '../generated-season';
import { makeLeagueFile } from '../one-league';
import { IN_THE_HAND, launchBrowser, slowPhone } from './phone';
import { medianOf, stopwatch } from './stopwatch';

/** Each has a word with these letters, and more. */
const GAMES = { 1: 'MELA', 2: 'PINH', 42: 'CERJ', 4821: 'PITN' };
const TURNS = Object.keys(GAMES).length;

/** Takes the keys from the app, and makes by hand the changes that show a key. No model hears of it, and nothing is stored. */
function bareKeys() {
  const onLift = (event) => {
    const key = event.target;
    event.preventDefault();
    event.stopPropagation();
    key.removeAttribute('data-pressed');
    if (key.closest('.keyboard')) {
      key.dataset.result = 'right';
      const cell = document.querySelector('.secret-word .hidden');
      [cell.className, cell.firstChild.data] = ['found', key.textContent];
    } else {
      const boxes = [...document.querySelectorAll('.goals-box')];
      const at = boxes.indexOf(document.activeElement);
      boxes[at].value = key.textContent;
      boxes[at + 1].focus();
      dispatchEvent(new Event('input'));
    }
  };
  addEventListener('touchend', onLift, true);
  addEventListener('focus', (event) => event.relatedTarget && event.stopPropagation(), true);
}

/** Each opens its page, and gives for a turn the keys to tap with the place that shows each. */
const PAGES = {
  async 'an empty page'(page) {
    const body = '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0';
    await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(site.url);
    return () => Array(4).fill(['button', 'button']);
  },
  async 'the goal pad'(page) {
    const league = { ...afterRound(generatedSeason(18, 1), 30), ourClub: 2, changedAt: 1 };
    const buffer = Buffer.from(makeLeagueFile(league));
    await page.goto(site.url);
    await page.setInputFiles('[type=file]', { name: 'a.liga', mimeType: '', buffer });
    await page.click('dialog [type=submit]');
    // The table is drawn under the sheet, which goes to it as it closes.
    await page.waitForSelector('dialog', { state: 'detached' });
    await page.goto(`${site.url}#/league/rounds`);
    await page.reload();
    const box = (at) => `.match.entry:nth-child(${1 + (at >> 1)}) input:nth-child(${1 + (at % 2)})`;
    await page.focus(box(0));
    return (turn) => [0, 1, 2, 3].map((at) => [`.goal-pad > :nth-child(${at + 1})`, box(4 * turn + at)]);
  },
  'the hangman': (page) => async (turn) => {
    const [number, letters] = Object.entries(GAMES)[turn];
    await page.goto(`${site.url}#/hangman?game=${number}`);
    await page.getByText(`Game ${number}`).waitFor();
    return [...letters].map((key) => [`.keyboard > :nth-child(${key.charCodeAt(0) - 64})`, '.secret-word']);
  },
};

async function prepare(name, isBare) {
  const phone = await slowPhone(browser, IN_THE_HAND);
  const { slowBy } = phone;
  await slowBy(1);
  const { time, tap, rest } = await stopwatch(phone);
  if (isBare) await phone.page.addInitScript(bareKeys);
  const keysOf = await PAGES[name](phone.page);
  const taps = [];
  async function takeTurn(turn) {
    const keys = await keysOf(turn);
    await slowBy(4);
    await rest(500);
    for (const [key, shownAt] of keys) taps.push(await time(() => tap(key), shownAt));
    await slowBy(1);
  }
  return { name: isBare ? `${name}, bare` : name, taps, takeTurn };
}

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
const phones = [await prepare('an empty page')];
for (const name of ['the goal pad', 'the hangman'])
  phones.push(await prepare(name, true), await prepare(name));
for (let turn = 0; turn < TURNS; turn++) for (const { takeTurn } of phones) await takeTurn(turn);
await Promise.all([browser.close(), site.stop()]);
console.table(
  phones.map(({ name, taps }) => ({
    'a key of': name,
    ms: medianOf(taps),
    'on screen': medianOf(taps, 'shown'),
  })),
);
