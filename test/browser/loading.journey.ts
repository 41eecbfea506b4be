import { fixture } from '../fixture';
import { expect, expectAccessible, hold, test } from './journey';
import { button, goalsOf, goTo, sheet, smallLeague, standings } from './league';
import { linkBox, linkTo, seasonAfter } from './sharing';

const LATE_CODE = 'assets/*.js';

/** Each is opened from the screen before it, while the files that it needs are held back. */
const waits = (site, link) => [
  [`${site.url}#/scores/games`, LATE_CODE],
  [`${site.url}#/hangman`, LATE_CODE],
  [`${site.url}#/hangman/album`, 'fruits.txt'],
  [link, LATE_CODE],
  [`${link}/rounds`, LATE_CODE],
  [`${link}/season/grid`, LATE_CODE],
  [`${link}/association`, LATE_CODE],
  [`${site.url}#/tv`, LATE_CODE],
  [`${site.url}#/settings`, LATE_CODE],
];

test('a screen says that it is on its way while its code or data is late', async ({ page, site }) => {
  await page.goto(`${site.url}#/scores`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const waiting = page.getByText('One moment…').filter({ visible: true });
  for (const [address, late] of waits(site, linkTo(site, seasonAfter(3)))) {
    const release = await hold(page, site.url + late);
    await Promise.all([page.waitForRequest(site.url + late), page.goto(address)]);
    await expect(waiting.first(), address.slice(0, 80)).toBeVisible();
    await release();
    await expect(waiting).toHaveCount(0);
  }

  // A long link needs no more code, and says so in the frame before it is read.
  const inNextFrame = await page.evaluate(
    (address) => {
      const changed = new Promise((drawn) =>
        addEventListener('popstate', () =>
          requestAnimationFrame(() => drawn(document.querySelector('#app > .loading')?.textContent)),
        ),
      );
      location.assign(address);
      return changed;
    },
    linkTo(site, seasonAfter(70, 60)),
  );
  expect(inNextFrame).toBe('One moment…');
  await expect(page.locator('.standings')).toBeVisible();
});

const NOT_LOADED = /Check your connection/;

async function settled(page) {
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.loading')).toHaveCount(0);
}

test('a tap says that its sheet is on its way, also from another sheet, and opens it once', async ({
  page,
  site,
}) => {
  await smallLeague(page, site);
  await settled(page);
  const dialogs = page.locator('dialog');
  for (const [open, over, name] of [
    [1, page, 'Manage competitions'],
    [2, dialogs, 'Clubs'],
  ]) {
    const release = await hold(page);
    await button(over, name).click();
    await expect(over.getByText('One moment…')).toBeInViewport();
    await button(over, name).press('Enter');
    await release();
    await expect(page.getByText('One moment…')).toHaveCount(0);
    await expect(dialogs).toHaveCount(open);
  }
});

test('late code that no tap asked for puts no notice over the screen', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.notices = [];
    const note = () => window.notices.push(...document.querySelectorAll('.download > *'));
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.route('**/*.js', (route) => setTimeout(() => route.continue(), 200));
  await page.goto(`${site.url}#/view/${fixture('v2/cup-link.txt', 'utf8').trim()}`);
  await expect(page.getByRole('region', { name: 'Bracket' })).toBeVisible();
  await settled(page);
  expect(await page.evaluate(() => window.notices.length)).toBe(0);
});

test('a sheet that cannot be downloaded says why, and opens once the connection is back', async ({
  page,
  context,
  site,
}) => {
  await page.goto(linkTo(site, seasonAfter(3)));
  await settled(page);
  await context.setOffline(true);
  await button(page, 'Share').click();
  await expect(page.getByText(NOT_LOADED)).toBeInViewport();
  await expect(page.getByText('Something went wrong')).toHaveCount(0);
  await expectAccessible(page);

  // Reloading now would swap the table for the browser's error page.
  await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Reload').click()]);
  await expect(page.getByText(NOT_LOADED)).toBeInViewport();
  await standings(page).getByRole('columnheader').first().click();
  await expect(page.getByText(NOT_LOADED)).toHaveCount(0);
  await button(page, 'Share').click();
  await expect(page.getByText(NOT_LOADED)).toBeInViewport();

  // Or for the host's.
  await context.setOffline(false);
  await page.route(site.url, (route) => route.fulfill({ status: 503, body: 'Service Unavailable' }));
  await Promise.all([page.waitForResponse(site.url), button(page, 'Reload').click()]);
  await expect(page.getByText(NOT_LOADED)).toBeInViewport();
  await expect(standings(page)).toBeVisible();

  await page.unrouteAll({ behavior: 'wait' });
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await button(page, 'Share').click();
  await expect(linkBox(page)).toBeVisible();
});

test('a download that fails under a sheet is told in that sheet, and goes with it', async ({
  page,
  context,
  site,
}) => {
  await smallLeague(page, site);
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, 'Manage competitions').click();
  await button(sheet(page), 'Clubs').waitFor();
  await context.setOffline(true);
  await button(sheet(page), 'Clubs').click();
  await expect(sheet(page).getByText(NOT_LOADED)).toBeInViewport();
  for (const name of ['Reload', 'Close']) await button(sheet(page), name).click({ trial: true });
  await page.keyboard.press('Escape');
  await expect(page.getByText(NOT_LOADED)).toHaveCount(0);
});

test('a screen that cannot be downloaded leaves the others, and what was typed', async ({ page, site }) => {
  await smallLeague(page, site);
  await goTo(page, 'Rounds');
  await goalsOf(page, 'Foz').fill('4');
  await settled(page);
  await page.route('**/*', (route) => route.abort());
  await goTo(page, 'Season');
  await expect(page.getByText(NOT_LOADED)).toBeVisible();
  await goTo(page, 'Table');
  await expect(standings(page)).toBeVisible();
  await goTo(page, 'Season');
  await expect(page.getByText(NOT_LOADED)).toBeVisible();
  await expectAccessible(page);

  await page.unrouteAll({ behavior: 'wait' });
  await button(page, 'Reload').click();
  await expect(page.getByRole('link', { name: 'Outlook' })).toBeVisible();
  await goTo(page, 'Rounds');
  await expect(goalsOf(page, 'Foz')).toHaveValue('4');
});

test('a television that could not be downloaded tries again by itself', async ({ page, context, site }) => {
  await page.clock.install();
  await smallLeague(page, site);
  await settled(page);
  await context.setOffline(true);
  await page.goto(`${site.url}#/tv`);
  await expect(page.getByText(NOT_LOADED)).toBeVisible();
  await expect(async () => {
    await Promise.all([page.waitForEvent('requestfailed', { timeout: 1_000 }), page.clock.runFor(30_000)]);
  }).toPass();
  await context.setOffline(false);
  await Promise.all([page.waitForEvent('load'), page.clock.runFor(30_000)]);
  await expect(page.getByText('Ponte').first()).toBeVisible();
});

test('a part with a bug is not blamed on the connection, and shows a way out', async ({ page, site }) => {
  await smallLeague(page, site);
  await settled(page);
  await page.route('**/*.js', async (route) => {
    const isSeason = (await (await route.fetch()).text()).includes(' as SeasonTab');
    await (isSeason
      ? route.fulfill({ contentType: 'text/javascript', body: 'throw Error()' })
      : route.continue());
  });
  await goTo(page, 'Season');
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expect(page.getByText(/still on this device/)).toBeVisible();
  await expectAccessible(page);
  await page.unrouteAll({ behavior: 'wait' });
  await button(page, 'Reload').click();
  await expect(page.getByRole('link', { name: 'Outlook' })).toBeVisible();
});

test('Back returns to the foot of a table, though its notes first came late', async ({ page, site }) => {
  await page.goto(linkTo(site, seasonAfter(3, 18)));
  await expect(standings(page)).toBeVisible();
  await settled(page);
  const place = () => page.evaluate(() => scrollY);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const foot = await place();
  await standings(page).getByRole('link').last().click();
  await expect(standings(page)).toBeHidden();
  // The club's page is long enough for the browser to restore the place in it by mistake.
  await expect
    .poll(() => page.evaluate(() => document.body.scrollHeight - innerHeight))
    .toBeGreaterThan(foot);
  // With the page laid out, it does so before `hashchange` every time, and not only now and then.
  await page.evaluate(() => addEventListener('popstate', () => document.body.scrollHeight));
  await page.goBack();
  await expect(standings(page)).toBeVisible();
  await expect.poll(place).toBe(foot);
});
