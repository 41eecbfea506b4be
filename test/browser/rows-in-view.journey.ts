import { doubleTextSize } from './arcade';
import { expect, test } from './journey';
import { button, goTo, keepAsOwn, standings } from './league';
import { linkTo, notice, seasonAfter } from './sharing';

/** Run in the page: notes what the table's first frame shows, as `firstFrame`, and gives `inView` for a later look. */
function watchFirstFrame() {
  window.inView = () => {
    const foot = Math.min(document.querySelector('main > .actions').getBoundingClientRect().top, innerHeight);
    const rows = [...document.querySelectorAll('.standings tbody tr')];
    const cells = rows
      .filter((row) => !row.hidden && row.getBoundingClientRect().top < foot)
      .flatMap((row) => [...row.cells])
      .map((cell) => [cell.textContent, cell.getBoundingClientRect().x, cell.getBoundingClientRect().y]);
    return { cells, hidden: rows.filter((row) => row.hidden).length };
  };
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.standings')) return;
    observer.disconnect();
    requestAnimationFrame(() => Object.assign(window, { firstFrame: inView() }));
  }).observe(document, { subtree: true, childList: true });
}

test('the first frame after Save has every row that is in view, in its place, and the others follow', async ({
  page,
  site,
}) => {
  await keepAsOwn(page, site, seasonAfter(12, 18));
  for (const [width, height] of [
    [360, 740],
    [320, 568],
    [412, 915],
  ]) {
    await page.setViewportSize({ width, height });
    await goTo(page, 'Rounds');
    await page.locator('.goals-box').first().click();
    await page.keyboard.type('102132'.repeat(3));
    await page.evaluate(watchFirstFrame);
    await button(page, 'Save round').click();

    await expect(button(page, 'Send')).toBeVisible();
    await expect(standings(page).getByRole('rowheader')).toHaveCount(18);
    const [first, last] = await page.evaluate(() => [firstFrame, inView()]);
    expect(first.hidden).toBeGreaterThan(0);
    expect(last.cells).not.toEqual([]);
    expect(first.cells).toEqual(last.cells);
    await expect(page.locator('.standings')).toHaveCSS('padding-bottom', '0px');
  }
});

test('small text has more rows in view, and the first frame has them too', async ({ page, site }) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 12, fixed: 10 } });
  await page.addInitScript(watchFirstFrame);
  await keepAsOwn(page, site, seasonAfter(12, 30));
  await expect(standings(page).getByRole('rowheader')).toHaveCount(30);
  const [first, last] = await page.evaluate(() => [firstFrame, inView()]);
  expect(first.hidden).toBeGreaterThan(0);
  expect(first.cells).toEqual(last.cells);
});

test('Back from another league’s table finds the place that it left', async ({ page, site }) => {
  await doubleTextSize(page);
  await keepAsOwn(page, site, seasonAfter(12, 18));
  const lastClub = standings(page).getByRole('link').nth(17);
  await lastClub.evaluate((link) => link.scrollIntoView());
  const place = await page.evaluate(() => scrollY);
  await page.goto(linkTo(site, { ...seasonAfter(3), id: 'otherleague1' }));
  await expect(notice(page)).toBeVisible();
  await page.goBack();
  await expect(standings(page).getByRole('rowheader')).toHaveCount(18);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
});
