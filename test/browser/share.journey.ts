import { crc32 } from 'node:zlib';
import { DIGITS } from '../../src/formats/league/link/range-coder';
import { expect, expectAccessible, goOffline, test } from './journey';
import {
  button,
  enterRound,
  expectRows,
  goTo,
  keepAsOwn,
  sheet,
  smallLeague,
  standings,
  toast,
} from './league';
import { kept, linkBox, linkTo, notice, openShareSheet, seasonAfter, stored } from './sharing';

const expectRound = (page, round) =>
  expect(page.locator('.screen-head')).toContainText(`after round ${round} `);

test('a season shared from one profile opens in a fresh one, and still reads offline @installed', async ({
  browser,
  page,
  site,
}) => {
  const secretary = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await smallLeague(secretary, site);
  await enterRound(secretary, 'Foz', '2100');
  await openShareSheet(secretary);
  await expect(linkBox(secretary)).not.toBeEditable();
  const link = await linkBox(secretary).inputValue();
  await secretary.context().close();

  const rows = [
    '1 Foz 1 1 0 0 2–1 3',
    '2 Monte 1 0 1 0 0–0 1',
    '2 Vale 1 0 1 0 0–0 1',
    '4 Ponte 1 0 0 1 1–2 0',
  ];
  await page.goto(link);
  await expectRows(page, rows);
  await expect(notice(page)).toContainText('Shared, read-only');
  await expectAccessible(page);

  await goOffline(page, site);
  await page.reload();
  await expectRows(page, rows);
  await goTo(page, 'Rounds');
  await expect(page.getByRole('listitem').first()).toHaveText('Foz2–1Ponte');
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await goTo(page, 'Season');
  await goTo(page, 'What if');
  await button(page, 'Ponte wins').click();
  await expectRows(page, ['1 Foz 1 2–1 3', '2 Ponte 2 2–2 3']);
  expect(await kept(page)).toEqual([]);

  await button(page, 'Keep a copy').dblclick();
  await expect(notice(page)).toContainText('Your copy, read-only');
  await page.goto(site.url);
  await expectRows(page, rows);
  await expect(page.getByRole('link', { name: /^Enter round/ })).toHaveCount(0);
  expect(await kept(page)).toHaveLength(1);
  await expectAccessible(page);
});

test('a newer link offers to update the copy, and an older one says that it is older', async ({
  page,
  site,
}) => {
  await page.goto(linkTo(site, seasonAfter(5)));
  await button(page, 'Keep a copy').click();
  await expect(notice(page)).toContainText('Your copy, read-only 5 November 2026 at 18:00');

  await page.goto(linkTo(site, seasonAfter(6)));
  await expect(notice(page)).toContainText('Newer than your copy');
  await button(page, 'Update copy').click();
  await expect(toast(page)).toHaveText('Your copy is up to date.');
  await expectRound(page, 6);

  await page.goto(linkTo(site, seasonAfter(6)));
  await expect(notice(page)).toContainText('Same as your copy');
  await page.goto(linkTo(site, seasonAfter(4)));
  await expect(notice(page)).toContainText('Older than your copy');
  await expectRound(page, 4);
  await expectAccessible(page);
  await button(page, 'Open mine').click();
  await expectRound(page, 6);

  await page.goto(linkTo(site, { ...seasonAfter(5), changedAt: seasonAfter(7).changedAt }));
  await button(page, 'Update copy').click();
  await expect(sheet(page)).toContainText('changes or removes 5 results');
  await button(page, 'Cancel').click();
  expect((await kept(page)).map(({ data }) => JSON.parse(data.league))).toEqual([seasonAfter(6)]);
});

test("a newer link never replaces the secretary's original", async ({ page, site }) => {
  await keepAsOwn(page, site, seasonAfter(5));
  const [original] = await kept(page);
  await page.goto(linkTo(site, seasonAfter(6)));
  await expect(notice(page)).toContainText('Not the same as your version');
  await button(page, 'Keep a copy').click();
  await expect(notice(page)).toContainText('Your copy');
  await page.goto(linkTo(site, seasonAfter(7)));
  await button(page, 'Update copy').click();
  await expect(notice(page)).toContainText('Your copy, read-only 7 November');
  expect(await stored(page)).toContainEqual(original);
});

/** A link of version 3, whose checksum is right. */
function fromTheFuture(site) {
  const sum = crc32(new TextEncoder().encode('3abc'));
  const digits = [5, 4, 3, 2, 1, 0].map((power) => DIGITS[Math.floor(sum / 62 ** power) % 62]);
  return `${site.url}#/view/L30003${digits.join('')}abc`;
}

test('a bad link says what is wrong with it, and the whole message can be pasted instead', async ({
  page,
  site,
}) => {
  const link = linkTo(site, seasonAfter(5));
  for (const [address, title] of [
    [fromTheFuture(site), 'This link needs a newer Salão'],
    [`${link.slice(0, -9)}000000000`, 'This link is damaged'],
    [`${site.url}#/view/`, 'This link was cut short'],
    [`${site.url}#/view/%E0%A4%A`, 'This link was cut short'],
    [`${site.url}#/view/table`, 'This link holds no competition'],
    [`${link.slice(0, -40)}…`, 'This link was cut short'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  await expectAccessible(page);
  expect(await stored(page)).toEqual([]);
  await button(page, 'Paste a link').click();
  await sheet(page).getByRole('textbox').fill(`The table!\n${link}\nSee you on Sunday`);
  await sheet(page).locator('[type=submit]').click();
  await expectRound(page, 5);

  await page.goto(`${link.slice(0, -40)}%0A%3E%20${link.slice(-40)}).`);
  await expect(standings(page)).toBeVisible();
});

test('leaving a bad link at once leads to the last good one, with no welcome in between', async ({
  page,
  site,
}) => {
  const link = linkTo(site, seasonAfter(5));
  await page.goto(link);
  await expect.poll(() => stored(page)).toHaveLength(1);
  await page.goto('about:blank');
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.sawWelcome ||= document.querySelector('.welcome') !== null;
      document.querySelector('.warning ~ .actions > a')?.click();
    }).observe(document, { subtree: true, childList: true });
  });
  await page.route('**/*.js', async (route) => {
    const isStoredTeams = (await (await route.fetch()).text()).includes('teamsKind:');
    await new Promise((resume) => setTimeout(resume, isStoredTeams ? 500 : 0));
    await route.continue();
  });
  await page.goto(link.slice(0, -40));
  await expectRound(page, 5);
  expect(await page.evaluate(() => window.sawWelcome)).toBe(false);
  await page.unrouteAll({ behavior: 'wait' });
});

test('a league ten times the usual size opens from its link, which is too long for a QR code', async ({
  page,
  site,
}) => {
  await page.goto(linkTo(site, seasonAfter(100, 60)));
  await expect(standings(page).locator('tbody tr')).toHaveCount(60);
  await openShareSheet(page);
  await expect(sheet(page)).toContainText('This link is very long');
  await sheet(page).getByText('QR code').click();
  await expect(sheet(page)).toContainText('too large for a QR code');
  await expectAccessible(page);
});

test('the last link is there on the next visit, offline too, with none of the secretary’s tools @installed', async ({
  page,
  site,
}) => {
  await page.goto(linkTo(site, seasonAfter(5)));
  await expect(standings(page)).toBeVisible();
  await goOffline(page, site);
  await page.goto(site.url);
  await expectRound(page, 5);
  await expect(notice(page)).toContainText('Shared, read-only');
  await expect(page.getByRole('navigation').first().getByRole('link')).toHaveText([
    'Table',
    'Rounds',
    'Season',
  ]);
  await expect(button(page, 'Manage competitions')).toHaveCount(0);
  await goTo(page, 'Settings');
  await goTo(page, 'Keep a competition of your own');
  await expect(page.getByText('Start a league')).toBeVisible();
});
