import { expect, test } from './journey';

const BUDGET_BYTES = 35_000;

test.use({ serviceWorkers: 'block', locale: 'pt-PT' });

async function expectWithinBudget(page, site) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.waitForLoadState('networkidle');
  const needed = site.served.filter(({ name }) => /\.(html|css|js|txt)$/.test(name));
  const bytes = needed.reduce((sum, file) => sum + file.bytes, 0);
  console.log(`${new URL(page.url()).hash}: ${bytes} bytes gzip in ${needed.length} files`);
  expect(bytes, JSON.stringify(needed)).toBeLessThanOrEqual(BUDGET_BYTES);
}

for (const part of ['league', 'hangman', 'scores']) {
  test(`the first visit to ${part} needs at most 35 kB`, async ({ page, site }) => {
    await page.goto(`${site.url}#/${part}`);
    await expectWithinBudget(page, site);
  });
}
