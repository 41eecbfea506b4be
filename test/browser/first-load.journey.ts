import { makeListLink } from '../../src/formats/word-list/link';
import { fixture } from '../fixture';
import { makeLeagueFile } from '../one-league';
import { expect, hold, test, untilInstalled } from './journey';
import { button, enterRound, importFile, keepAsOwn, standings, textFile } from './league';
import { linkTo, seasonAfter } from './sharing';

const SEASON = seasonAfter(12, 18);
const table = (page) => page.locator('.our-club + .standings tbody tr').nth(17);
const heading = (page) => page.getByRole('heading', { level: 1 });

function publish(site) {
  site.files.set('publicada.liga', makeLeagueFile(SEASON));
  return site.url;
}

function isPreloaded(page, route) {
  return page.evaluate(
    (asked) => [...document.querySelectorAll('link[rel$=preload]')].some(({ href }) => href === asked),
    route.request().url(),
  );
}

/** The bytes that draw each screen, and those with what it fetches once it is drawn, such as the notes under a table. */
const VISITS = [
  ['the welcome', 35_000, 35_000, (site) => site.url, heading],
  ['the hangman', 35_000, 35_000, (site) => `${site.url}#/hangman`, (page) => page.getByTestId('word')],
  ['the score board', 35_000, 35_000, (site) => `${site.url}#/scores`, heading],
  ['a table by link', 50_000, 57_000, (site) => linkTo(site, SEASON), table],
  ['a published table', 50_000, 57_000, publish, table],
];

for (const locale of ['pt-PT', 'pt-BR', 'en-GB']) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const [name, budget, inTheEnd, address, drawn] of VISITS) {
      test(`${name} is drawn from at most ${budget / 1000} kB, all asked for at once`, async ({
        page,
        site,
      }) => {
        // If the screen does not come, src/build/first-screens.ts lacks a module that it waits for.
        const release = await hold(page, /\.(css|js|txt)$/, isPreloaded);
        const code = () => site.served.filter((file) => /\.(html|css|js|txt)$/.test(file.name));
        const bytes = () => code().reduce((sum, file) => sum + file.bytes, 0);

        await page.goto(address(site), { waitUntil: 'commit' });
        await expect(drawn(page)).toBeVisible();
        await expect(page.locator('html')).toHaveAttribute('lang', locale.replace('-GB', ''));
        const asked = await page.locator('link[rel$=preload]').count();
        await expect.poll(code).toHaveLength(asked + 1);
        const first = bytes();
        expect(first, JSON.stringify(code())).toBeLessThanOrEqual(budget);

        await release();
        await expect(page.locator('.loading')).toHaveCount(0);
        await page.waitForLoadState('networkidle');
        console.log(
          `${name} in ${locale}: ${first} bytes gzip in ${asked + 1} files, and ${bytes()} in the end`,
        );
        expect(bytes(), JSON.stringify(code())).toBeLessThanOrEqual(inTheEnd);
      });
    }
  });
}

test('a table stays when the connection drops before its notes have come', async ({ page, site }) => {
  await page.route('**/*.js', async (route) =>
    (await isPreloaded(page, route)) ? route.continue() : route.abort(),
  );
  await page.goto(linkTo(site, SEASON));
  await expect(table(page)).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.loading')).toHaveCount(0);
  await expect(table(page)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Reload' })).toHaveCount(0);
});

test('a visit that lost its connection installs the app once that is back @installed', async ({
  page,
  context,
  site,
}) => {
  await page.route('**/*.js', async (route) =>
    (await isPreloaded(page, route)) ? route.continue() : route.abort(),
  );
  await page.goto(linkTo(site, SEASON));
  await expect(table(page)).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await context.setOffline(true);
  await page.unrouteAll({ behavior: 'wait' });
  await context.setOffline(false);
  await untilInstalled(page);
});

/** Where something stands when the screen is first drawn, and once the rest has come. */
async function placesOf(page, open, element) {
  const release = await hold(page, '**/*.js', isPreloaded);
  await open();
  const first = await element.boundingBox();
  await release();
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.loading')).toHaveCount(0);
  return [first, await element.boundingBox()];
}

for (const clubs of [4, 8]) {
  test(`on a wide screen, Share stays put under ${clubs} clubs when the notes come`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    const open = () => page.goto(linkTo(site, seasonAfter(1, clubs)));
    const [first, last] = await placesOf(page, open, button(page, 'Share'));
    expect(last).toEqual(first);
  });
}

test('the question about our club comes with the table, and does not push it down', async ({
  page,
  site,
}) => {
  const league = { ...seasonAfter(1, 4), ourClub: null };
  // As on a later visit, when the page knows which screen to ask for.
  await page.addInitScript(
    (key) => localStorage.setItem('salao', JSON.stringify({ league: key })),
    `league:${league.id}`,
  );
  const open = () => keepAsOwn(page, site, league);
  const [first, last] = await placesOf(page, open, standings(page));
  await expect(page.getByText('Which club is ours?')).toBeVisible();
  expect(last).toEqual(first);
});

test('the published file is fetched once, without waiting for any code', async ({ page, site }) => {
  const release = await hold(page);
  await page.goto(publish(site), { waitUntil: 'commit' });
  const fetches = () => site.served.filter(({ name }) => name === 'publicada.liga').length;
  await expect.poll(fetches).toBe(1);
  // Meanwhile the page is not blank.
  await expect(page.locator('#app')).not.toHaveCSS('display', 'none');
  await expect
    .poll(() =>
      page.locator('#app').evaluate((app) => app.textContent + getComputedStyle(app, '::before').content),
    )
    .toMatch(/Salão|One moment/);
  await release();
  await expect(table(page)).toBeVisible();
  expect(fetches()).toBe(1);
});

/** Words that survive minifying, from the arcade's rules, stored document, screens, styles and texts. */
const ARCADE_WORDS = ['secret-word', 'chalkboard', 'frutas', 'mondays:', 'Add points', 'New player'];

/** From the bracket's rules and its drawing. */
const CUP_WORDS = ['groupStage', 'bracket-stage'];

/** Those of the words that are in the code served so far. */
function downloaded(site, words) {
  const code = site.served.filter(({ name }) => name.startsWith('assets/')).map(({ text }) => text());
  return words.filter((word) => code.some((text) => text.includes(word)));
}

test('the league’s weekend job downloads none of the arcade or of cups', async ({ page, site }) => {
  await page.goto(site.url);
  await importFile(
    page,
    textFile('Round 1\nFoz v Ponte\nMonte v Vale\n\nRound 2\nPonte v Monte\nVale v Foz\n'),
  );
  await enterRound(page, 'Foz', '1000');
  await expect(page.getByRole('button', { name: 'Send' })).toBeVisible();
  expect(downloaded(site, [...ARCADE_WORDS, ...CUP_WORDS])).toEqual([]);

  // The words do tell each when it comes.
  for (const part of ['Hangman', 'Scores']) await page.getByRole('link', { name: part }).click();
  await expect.poll(() => downloaded(site, ARCADE_WORDS)).toEqual(ARCADE_WORDS);
  await page.goto(`${site.url}#/view/${fixture('v2/cup-link.txt', 'utf8').trim()}`);
  await expect.poll(() => downloaded(site, CUP_WORDS)).toEqual(CUP_WORDS);
});

/** From the league's welcome, rules and table. */
const LEAGUE_WORDS = ['publicada.liga', 'h2h-points', 'standings'];

test('a word list’s link downloads none of the league', async ({ page, site }) => {
  const link = makeListLink({ name: 'Rios', words: [{ word: 'Mondego', clue: '' }] });
  await page.goto(`${site.url}#/hangman/list/${link}`);
  await expect(page.getByText('Rios').first()).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(downloaded(site, LEAGUE_WORDS)).toEqual([]);
});
