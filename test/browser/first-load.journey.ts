import { expect, test } from './journey';
import { enterRound, smallLeague } from './league';

const BUDGET_BYTES = 35_000;

test.use({ serviceWorkers: 'block' });

for (const locale of ['pt-PT', 'pt-BR', 'en-GB']) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const part of ['league', 'hangman', 'scores']) {
      test(`the first visit to ${part} needs at most 35 kB`, async ({ page, site }) => {
        await page.goto(`${site.url}#/${part}`);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await expect(page.locator('html')).toHaveAttribute('lang', locale.replace('-GB', ''));
        await page.waitForLoadState('networkidle');
        const needed = site.served.filter(({ name }) => /\.(html|css|js|txt)$/.test(name));
        const bytes = needed.reduce((sum, file) => sum + file.bytes, 0);
        console.log(`${part} in ${locale}: ${bytes} bytes gzip in ${needed.length} files`);
        expect(bytes, JSON.stringify(needed)).toBeLessThanOrEqual(BUDGET_BYTES);
      });
    }
  });
}

test('the league’s weekend job downloads none of the arcade', async ({ page, site }) => {
  await smallLeague(page, site);
  await enterRound(page, 'Foz', '1000');
  expect(site.served.filter(({ name }) => /hangman|arcade|scores/.test(name))).toEqual([]);
});
