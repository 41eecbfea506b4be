// Opening fifteen teams of 18 clubs, against opening one, on a slow phone that already has the code.

import { historyOf } from '../../src/core/league/history/history';
import { makeTeamsFile } from '../../src/formats/league/file';
import { makeTeamsLink } from '../../src/formats/league/link/link';
import { serveSite } from '../browser/site';
import { afterRound, generatedSeason } from '../generated-season';
import { casesAsked } from './measure';
import { IN_THE_HAND, launchBrowser, slowPhone } from './phone';
import { blockOf, medianOf, stopwatch } from './stopwatch';

const RUNS = 21;
const SCREENS = { league: '.standings', association: '.team-cards' };

/** Halfway through their seasons, and stamped as leagues that have been saved are. */
function teamsOf(count) {
  const leagues = Array.from({ length: count }, (_, team) => {
    const season = afterRound(generatedSeason(18, team + 1), 17);
    const league = { ...season, id: `team${team}`, name: `Sub-${team + 7}`, ourClub: 2, changedAt: 1 };
    return { ...league, history: historyOf(league) };
  });
  return { association: { name: 'Clube 3', colour: '#0f6b45' }, leagues };
}

/** How the teams reach the device. Afterwards it is only opened again. */
const SOURCES = {
  async secretary(page, site, teams) {
    await page.goto(site.url);
    const buffer = Buffer.from(makeTeamsFile(teams));
    await page.setInputFiles('[type=file]', { name: 'a.liga', mimeType: '', buffer });
    await page.click('dialog [type=submit]');
    await page.waitForSelector('dialog', { state: 'detached' });
  },
  async site(page, site, teams) {
    site.files.set('publicada.liga', makeTeamsFile(teams));
    await page.goto(site.url);
  },
  link: (page, site, teams) => page.goto(`${site.url}#/view/${makeTeamsLink(teams)}`),
};

async function prepare(source, count) {
  const [site, phone] = await Promise.all([serveSite(), slowPhone(browser, IN_THE_HAND)]);
  await phone.slowBy(1);
  const watch = await stopwatch(phone);
  await SOURCES[source](phone.page, site, teamsOf(count));
  await phone.page.waitForSelector('main :is(.standings, .team-cards)');
  await watch.rest(1_000);
  const { page } = phone;
  const [, link] = /(view\/\w+)/.exec(page.url()) ?? [];
  const go = (screen) =>
    page.goto(`${site.url}#/${link ? `${link}/${screen.replace('league', '')}` : screen}`);
  async function timeReload(selector) {
    await phone.slowBy(4);
    return watch.timeReload(selector).finally(() => phone.slowBy(1));
  }
  return { timeReload, go, close: () => Promise.all([phone.close(), site.stop()]) };
}

const browser = await launchBrowser();
const rows = [];
for (const source of casesAsked(Object.keys(SOURCES))) {
  const devices = [await prepare(source, 1), await prepare(source, 15)];
  for (const [screen, selector] of Object.entries(SCREENS)) {
    for (const { go } of devices) await go(screen);
    const [one, fifteen] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      one.push(await devices[0].timeReload(selector));
      fifteen.push(await devices[1].timeReload(selector));
    }
    rows.push({
      source,
      screen,
      'one, ms': medianOf(one),
      'fifteen, ms': medianOf(fifteen),
      times: Number((medianOf(fifteen) / medianOf(one)).toFixed(2)),
      'longest task, ms': blockOf(fifteen),
    });
  }
  await Promise.all(devices.map(({ close }) => close()));
}
await browser.close();
console.table(rows);
