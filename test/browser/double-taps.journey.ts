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

test('a letter is played as the finger lifts, and not by a slide, a second finger or a stray tap', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/hangman?game=42`);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const middleOf = async (letter) => {
    const { x, y, width, height } = await button(page, letter).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [c, x, z] = await Promise.all([...'CXZ'].map(middleOf));

  await touch('touchStart', x);
  await touch('touchMove', { ...x, y: x.y - 60 });
  await touch('touchMove', x);
  await touch('touchEnd');
  await touch('touchStart', x, z);
  await touch('touchEnd');
  await expect(page.locator('[data-pressed]')).toHaveCount(0);
  await touch('touchStart', c);
  await expect(button(page, 'C')).toHaveCSS('translate', '0px 2px');
  await expect(page.getByTestId('word')).toHaveText('______');
  await touch('touchEnd');
  await expect(page.getByTestId('word')).toHaveText(/^c_____$/i);
  await expect(page.getByRole('img', { name: /^6 lives left/ })).toBeVisible();

  for (const letter of 'ERJA') await button(page, letter).tap();
  // The new game brings a key under the finger. The taps carry their own times, 100 ms apart.
  await button(page, 'Another fruit').click({ trial: true });
  const next = await middleOf('Another fruit');
  const timestamp = Date.now() / 1_000;
  const tapAt = async (timestamp) => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [next], timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };
  await tapAt(timestamp);
  await button(page, 'A').waitFor();
  await tapAt(timestamp + 0.1);
  await expect(page.locator('[data-result]')).toHaveCount(0);
  await tapAt(timestamp + 1);
  await expect(page.locator('[data-result]')).toHaveCount(1);
});
