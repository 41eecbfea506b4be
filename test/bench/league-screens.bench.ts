// Each step of the league on a slow phone, from the usual size to the stated limits.

import { serveSite } from '../browser/site';
import { afterRound, generatedSeason } from '../generated-season';
import { makeLeagueFile } from '../one-league';
import { casesAsked } from './measure';
import { heapMb, IN_THE_HAND, launchBrowser, slowPhone } from './phone';
import { BLOCKS, blockOf, medianOf, stopwatch } from './stopwatch';

/** How many times each size is opened anew. */
const VISITS = { 18: 9, 60: 1, 250: 1 };
const ROUNDS_TYPED = 3;
const KEYS_TIMED = 4;

/** What the method reads for a button that only changes its own text. */
async function floor(browser) {
  const phone = await slowPhone(browser, IN_THE_HAND);
  const { time, tap } = await stopwatch(phone);
  const html = '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0';
  await phone.page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await phone.page.goto(site.url);
  const taps = [];
  for (let run = 0; run < 9; run++) taps.push(await time(() => tap('button'), 'button'));
  await phone.close();
  return `An empty page paints a tap in ${medianOf(taps)} ms, and has it on screen in ${medianOf(taps, 'shown')} ms.`;
}

async function visit(browser, league) {
  const phone = await slowPhone(browser, IN_THE_HAND);
  const { page } = phone;
  const { time, timeReload, tap, rest } = await stopwatch(phone);
  const show = (path, selector) => time(() => page.goto(`${site.url}#/league/${path}`), selector);
  await page.goto(site.url);
  await page.waitForSelector('[type=file]', { state: 'attached' });

  const file = { name: 'a.liga', mimeType: '', buffer: Buffer.from(makeLeagueFile(league)) };
  const steps = {
    preview: await time(() => page.setInputFiles('[type=file]', file), 'dialog [type=submit]'),
    import: await time(() => tap('dialog [type=submit]'), 'main .standings'),
    start: await timeReload('.standings'),
    rounds: await show('rounds', '.round-form'),
    filter: await show('filter', '.standings'),
    chart: await show('season/positions', '.chart'),
    grid: await show('season/grid', '.grid'),
  };

  const [keys, saves] = [[], []];
  for (let round = 0; round < ROUNDS_TYPED; round++) {
    await show('rounds', '.round-form');
    const [first] = await page.$$eval('.match.entry', (rows) =>
      rows.flatMap((row, index) => (row.querySelector('input').value ? [] : index + 1)),
    );
    const box = (at) => `.match.entry:nth-child(${first + (at >> 1)}) input:nth-child(${1 + (at % 2)})`;
    await page.focus(box(0));
    await rest();
    // Nine results: a whole round of 18 clubs.
    for (let at = 0; at < 18; at++) {
      const goals = (at + round) % 3;
      if (at < KEYS_TIMED) keys.push(await time(() => tap(`.goal-pad > :nth-child(${goals + 1})`), box(at)));
      else await page.keyboard.type(String(goals));
    }
    await rest(500);
    saves.push(await time(() => tap('.actions [type=submit]'), '.standings'));
    await rest(500);
  }
  const heap = await heapMb(phone);
  await phone.close();
  return { steps, keys, saves, heap };
}

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
console.log(await floor(browser));
const [paints, blocks] = [[], []];
for (const clubs of casesAsked([18, 60, 250])) {
  const season = afterRound(generatedSeason(clubs, 1), 2 * (clubs - 1) - ROUNDS_TYPED - 1);
  const league = { ...season, ourClub: 2, changedAt: 1 };
  const visits = [];
  for (let run = 0; run < VISITS[clubs]; run++) visits.push(await visit(browser, league));
  const all = (part) => visits.flatMap((one) => one[part]);
  const firstSaves = visits.map(({ saves }) => saves[0]);
  paints.push({
    clubs,
    matches: league.matches.length,
    key: medianOf(all('keys')),
    'key, on screen': medianOf(all('keys'), 'shown'),
    'first save': medianOf(firstSaves),
    'later saves': medianOf(visits.flatMap(({ saves }) => saves.slice(1))),
    'heap, MB': visits[0].heap,
  });
  const longest = (step) => [step, blockOf(all('steps').map((steps) => steps[step]))];
  blocks.push({
    clubs,
    ...Object.fromEntries(Object.keys(visits[0].steps).map(longest)),
    'first save': blockOf(firstSaves),
  });
}
await Promise.all([browser.close(), site.stop()]);
console.log('From the input to the paint that shows it, in ms:');
console.table(paints);
console.log(BLOCKS);
console.table(blocks);
