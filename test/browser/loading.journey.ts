import { expect, test } from './journey';
import { linkTo, seasonAfter } from './sharing';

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
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(site.url + late, (route) => held.then(() => route.continue()));
    await Promise.all([page.waitForRequest(site.url + late), page.goto(address)]);
    await expect(waiting.first(), address.slice(0, 80)).toBeVisible();
    release();
    await page.unrouteAll({ behavior: 'wait' });
    await expect(waiting).toHaveCount(0);
  }

  // A long link needs no more code, and says so in the frame before it is read.
  const inNextFrame = await page.evaluate(
    (address) => {
      const changed = new Promise((drawn) =>
        addEventListener('hashchange', () =>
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
