import { expectBoard } from './arcade';
import { expect, test } from './journey';
import { button, goalsOf, goTo, keepMatches } from './league';
import { kept } from './sharing';

const risen = (page) =>
  page
    .getByRole('dialog')
    .evaluate((sheet) => Promise.all(sheet.getAnimations().map(({ finished }) => finished)));

async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const middleOf = async (name) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return { session, touch, middleOf };
}

/** The second thumb lands before the first has left, and neither is quite still. `lifts` says who leaves when. */
async function twoThumbs(page, keys, lifts) {
  const { touch, middleOf } = await fingers(page);
  const [left, right] = await Promise.all(keys.map(middleOf));
  const thumbs = (drift) => [
    { id: 0, x: left.x - 6 - drift, y: left.y },
    { id: 1, x: right.x + 6 + drift, y: right.y },
  ];
  await touch('touchStart', thumbs(0)[0]);
  await touch('touchStart', ...thumbs(0));
  await touch('touchMove', ...thumbs(3));
  for (const lifted of lifts) await touch('touchEnd', ...lifted.map((id) => thumbs(3)[id]));
}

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

test('a letter is played as the finger lifts, and not by a slide or a stray tap', async ({ page, site }) => {
  await page.goto(`${site.url}#/hangman?game=42`);
  const { session, touch, middleOf } = await fingers(page);
  const [c, x] = await Promise.all([...'CX'].map(middleOf));

  await touch('touchStart', x);
  await touch('touchMove', { ...x, y: x.y - 60 });
  await touch('touchMove', x);
  await touch('touchEnd');
  await expect(page.locator('[data-pressed]')).toHaveCount(0);
  await touch('touchStart', c);
  await expect(button(page, 'C')).toHaveCSS('box-shadow', /inset/);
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

test('two thumbs that overlap each play their letter', async ({ page, site }) => {
  await page.goto(`${site.url}#/hangman?game=42`);
  await twoThumbs(page, ['C', 'E'], [[0], [1]]);
  await expect(page.getByTestId('word')).toHaveText(/^ce_e__$/i);
  await twoThumbs(page, ['R', 'X'], [[0, 1]]);
  await expect(page.getByTestId('word')).toHaveText(/^cere__$/i);
  await expect(page.getByRole('img', { name: /^5 lives left/ })).toBeVisible();
  await expect(page.locator('[data-pressed]')).toHaveCount(0);
});

test('two thumbs that overlap each type their goals, once', async ({ page, site }) => {
  const clubs = [...'ABCDEFGH'];
  await keepMatches(page, site, '1: A - B', '1: C - D', '1: E - F', '1: G - H');
  await goTo(page, 'Rounds');
  await goalsOf(page, 'A').tap();
  await twoThumbs(page, ['2', '1'], [[0], [1]]);
  await twoThumbs(page, ['3', '4'], [[0, 1]]);
  await twoThumbs(page, ['0', '0'], [[1], [0]]);
  const typed = () => Promise.all(clubs.map((club) => goalsOf(page, club).inputValue()));
  await expect.poll(typed).toEqual(['2', '1', '3', '4', '0', '0', '', '']);
});

test('a right key and its letters pop, and a wrong key shakes', async ({ page, site }) => {
  await page.goto(`${site.url}#/hangman?game=42`);
  for (const letter of 'CX') await button(page, letter).tap();
  const [found, hidden] = ['found', 'hidden'].map((kind) => page.locator(`.secret-word .${kind}`).first());
  await expect(button(page, 'X')).toHaveCSS('animation-name', 'shake');
  for (const part of [button(page, 'C'), found]) await expect(part).toHaveCSS('animation-name', 'pop');
  for (const part of [button(page, 'A'), hidden]) await expect(part).toHaveCSS('animation-name', 'none');
});

test('Save looks pressed under a finger, and saves nothing if the touch is called off', async ({
  page,
  site,
}) => {
  await keepMatches(page, site, '1: A - B');
  await goTo(page, 'Rounds');
  for (const club of 'AB') await goalsOf(page, club).fill('1');
  const save = button(page, 'Save round');
  const { touch, middleOf } = await fingers(page);
  await touch('touchStart', await middleOf('Save round'));
  await expect(save).toHaveCSS('box-shadow', /inset/);
  await touch('touchCancel');
  await expect(save).not.toHaveCSS('box-shadow', /inset/);
  await expect(button(page, 'Undo last change')).toHaveCount(0);
  await save.tap();
  await expect(button(page, 'Undo last change')).toBeVisible();
});

test('a round saved by keyboard has its own time, not that of a touch called off', async ({ page, site }) => {
  const [saturday, monday] = [12, 14].map((day) => Date.UTC(2026, 11, day, 18));
  await page.clock.setFixedTime(saturday);
  await keepMatches(page, site, '1: A - B');
  await goTo(page, 'Rounds');
  for (const club of 'AB') await goalsOf(page, club).fill('1');
  const { touch, middleOf } = await fingers(page);
  await touch('touchStart', await middleOf('Save round'));
  await touch('touchCancel');
  await page.clock.setFixedTime(monday);
  await button(page, 'Save round').press('Enter');
  await expect(button(page, 'Undo last change')).toBeVisible();
  const [{ data }] = await kept(page);
  expect(JSON.parse(data.league).changedAt).toBe(monday);
});
