import { expectBoard } from './arcade';
import { expect, test } from './journey';
import { button, keepMatches } from './league';

const risen = (page) =>
  page
    .getByRole('dialog')
    .evaluate((sheet) => Promise.all(sheet.getAnimations().map(({ finished }) => finished)));

test.use({ reducedMotion: 'no-preference' });

test('the second tap presses nothing in the sheet that the first opened', async ({ page, site }) => {
  await page.goto(`${site.url}#/scores`);
  await button(page, 'The Best Ever').click();
  await risen(page);
  const { y } = await button(page, 'Remove from the board').boundingBox();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  // The row goes where a long board would have one, under the sheet's last button, and is tapped beside its name.
  const spot = [300, y + 6];
  await page.locator('tbody tr').evaluate((row, low) => {
    const { top, height: own } = row.getBoundingClientRect();
    row.closest('table').style.marginTop = `${low - top - own + 8}px`;
  }, spot[1]);
  await page.mouse.click(...spot);
  await risen(page);
  await page.mouse.move(...spot);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole('dialog').getByLabel('Points', { exact: true }).fill('5');
  await page.keyboard.press('Enter');
  await expectBoard(page, ['1 The Best Ever 1,000,005']);
});

test('every quick tap on a stepper counts, though each round draws it anew', async ({ page, site }) => {
  await keepMatches(page, site, '1: Foz - Ponte', '2: Ponte - Vale', '3: Vale - Foz');
  await page.goto(`${site.url}#/league/rounds?round=1`);
  await button(page, 'Next round').dblclick({ delay: 20 });
  await expect(page).toHaveURL(/round=3$/);
});

test('a double tap opens one form, however long it takes to load', async ({ page, site }) => {
  await page.goto(`${site.url}#/scores`);
  await button(page, 'Add points').waitFor();
  let resolve = null;
  const tapped = new Promise((done) => (resolve = done));
  await page.route('**/*.js', (route) => tapped.then(() => route.continue()));
  await button(page, 'Add points').dblclick();
  resolve();
  await page.getByRole('dialog').getByLabel('Player').last().fill('Ana');
  await expect(page.locator('dialog')).toHaveCount(1);
});
