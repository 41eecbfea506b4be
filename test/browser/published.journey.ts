import { makeLeagueFile } from '../one-league';
import { download, expect, expectAccessible, goOffline, test } from './journey';
import { button, keepAsOwn, sheet, standings } from './league';
import { linkBox, linkTo, notice, openShareSheet, scan, seasonAfter, shareBy, stored } from './sharing';

const publish = (site, league) => site.files.set('publicada.liga', makeLeagueFile(league));

test('members see the newest when online, and the last seen with its date when offline @installed', async ({
  page,
  site,
}) => {
  publish(site, seasonAfter(5));
  await page.goto(site.url);
  await expect(notice(page)).toHaveText('Published 5 November 2026 at 18:00');
  await expect(standings(page)).toBeVisible();
  await expect(page.getByRole('link', { name: /^Enter round/ })).toHaveCount(0);
  await expectAccessible(page);

  publish(site, seasonAfter(6));
  await page.reload();
  await expect(notice(page)).toHaveText('Published 6 November 2026 at 18:00');

  site.files.set('publicada.liga', makeLeagueFile(seasonAfter(7)).slice(0, 200));
  await page.reload();
  await expect(notice(page)).toContainText('won’t open: this is the last one seen 6 November');

  await goOffline(page, site);
  await page.reload();
  await expect(notice(page)).toHaveText('Offline: the last one seen 6 November 2026 at 18:00');
  await expect(standings(page).locator('tbody tr')).toHaveCount(10);
  await expectAccessible(page);
});

test('the short address is offered first only while the published file is up to date', async ({
  page,
  site,
}) => {
  publish(site, seasonAfter(5));
  await keepAsOwn(page, site, seasonAfter(6));
  await openShareSheet(page);
  await expect(linkBox(page)).toHaveValue(linkTo(site, seasonAfter(6)));
  await expect(sheet(page)).toContainText('The site still has an earlier version (after round 5)');

  await shareBy(page, 'Publish on the site');
  await expectAccessible(page);
  const { name, bytes } = await download(page, button(page, 'Download publicada.liga'));
  site.files.set(name, bytes);
  await openShareSheet(page);
  await expect(linkBox(page)).toHaveValue(site.url);
  await expectAccessible(page);
  await shareBy(page, 'QR code');
  expect(await scan(page.getByRole('img', { name: 'QR code' }))).toBe(site.url);
  await button(sheet(page), 'Close').click();
  await page.getByRole('checkbox').check();
  await expect(linkBox(page)).toHaveValue(linkTo(site, seasonAfter(6)));
});

test("the published league never replaces the secretary's own", async ({ page, site }) => {
  await keepAsOwn(page, site, seasonAfter(5));
  const [original] = await stored(page);
  publish(site, seasonAfter(6));
  await page.reload();
  await expect(page.getByRole('link', { name: 'Enter round 6' })).toBeVisible();
  await button(page, 'Manage competitions').click();
  await page.getByText('published on this site').click();
  await expect(notice(page)).toContainText('Published 6 November');
  expect(await stored(page)).toContainEqual(original);
});

test('a copy is not shown in place of the site’s newer one, and can be brought up to date', async ({
  page,
  site,
}) => {
  await page.goto(linkTo(site, seasonAfter(5)));
  await button(page, 'Keep a copy').click();
  await expect(notice(page)).toContainText('Your copy');
  publish(site, seasonAfter(6));
  await page.goto(site.url);
  await expect(notice(page)).toHaveText('Published 6 November 2026 at 18:00');
  await button(page, 'Manage competitions').click();
  await sheet(page)
    .getByRole('button', { name: /· copy/ })
    .click();
  await expect(notice(page)).toContainText('The site has a newer one');
  await button(page, 'Update copy').click();
  await expect(notice(page)).toHaveText('Your copy, read-only 6 November 2026 at 18:00');
});

test.describe('a first visit', () => {
  test('waits for the site, and gets the welcome only if it publishes nothing', async ({ page, site }) => {
    const asked = new Promise((resolve) => page.route('**/publicada.liga', resolve));
    await page.goto(site.url);
    await expect(page.getByRole('heading', { name: 'Fetching the table…' })).toBeVisible();
    await expect(page.getByText('Start a league')).toHaveCount(0);
    await (await asked).continue();
    await expect(page.getByText('Start a league')).toBeVisible();
    expect(await stored(page)).toEqual([]);
    // The site's answer is now held back for good.
    await page.reload();
    await expect(page.getByText('Start a league')).toBeVisible();
  });

  test('is told of a server’s error, and can try again', async ({ page, site }) => {
    publish(site, seasonAfter(5));
    await page.route('**/publicada.liga', (request) => request.fulfill({ status: 503 }), { times: 1 });
    await page.goto(site.url);
    await expect(page.getByRole('heading', { name: 'The site has a fault' })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Try again').click();
    await expect(standings(page)).toBeVisible();
  });
});

test('a link that is behind the site says so, and leads to the newest', async ({ page, site }) => {
  publish(site, seasonAfter(6));
  await page.goto(linkTo(site, seasonAfter(4)));
  await expect(notice(page)).toContainText('The site has a newer one');
  await button(page, 'Open it').click();
  await expect(notice(page)).toHaveText('Published 6 November 2026 at 18:00');
});
