import { doubleTextSize, expectBoard } from './arcade';
import { download, expect, expectAccessible, goOffline, test } from './journey';
import { button } from './league';

const BEST = '1 The Best Ever 1,000,000';
const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function newPlayer(page, name, points) {
  await button(page, 'New player').click();
  await field(page, 'Name').fill(name);
  await field(page, 'Points').fill(points);
  await button(page, 'Add player').click();
}

/** Types lines of a paper sheet into the open form. */
async function typeSheet(page, lines) {
  for (const [name, points] of lines) {
    await field(page, 'Player').fill(name);
    await field(page, 'Points').fill(points);
    await button(page, 'Save and next').click();
    await expect(field(page, 'Points')).toHaveValue('');
  }
}

/** Runs in the page: 100 entries for Ana, as fast as they are stored. */
async function typeQuickly(amount) {
  const [name, points] = document.querySelectorAll('dialog input');
  // Painting each entry would take most of the time.
  document.body.style.display = 'none';
  for (let entry = 0; entry < 100; entry++) {
    for (const [input, value] of [
      [name, 'Ana'],
      [points, amount],
    ]) {
      input.value = value;
      input.dispatchEvent(new Event('input'));
    }
    document.querySelector('.sheet-actions [type=submit]').click();
    do await new Promise((resume) => setTimeout(resume));
    while (points.value !== '');
  }
  document.body.style.display = '';
}

test.beforeEach(({ context }) => context.clock.setFixedTime('2026-12-16T15:00:00Z'));

test('a volunteer adds, replaces, renames, removes, undoes and exports, offline @installed', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/scores`);
  await goOffline(page, site);
  await expectBoard(page, [BEST]);
  await newPlayer(page, 'José', '1.000');
  await newPlayer(page, '__proto__', '1 000');
  await expectBoard(page, [BEST, '2 __proto__ 1,000', '2 José 1,000']);
  await expectAccessible(page);

  await newPlayer(page, ' josé ', '5');
  await expect(page.getByText('Replace their score of 1,000 with 5?')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(field(page, 'Name')).toHaveValue(' josé ');
  await expectAccessible(page);
  await button(page, 'Add player').click();
  await button(page, 'Replace').click();
  await expectBoard(page, [BEST, '2 __proto__ 1,000', '3 José 5']);

  await button(page, 'José').click();
  await field(page, 'Points').fill('1,5');
  await page.getByLabel('Take these points away').check();
  await button(page, 'Take away').click();
  await expect(page.getByRole('alert')).toContainText('Type a whole number');
  await expectAccessible(page);
  await field(page, 'Points').fill('15');
  await page.keyboard.press('Enter');
  await button(page, 'José').click();
  await button(page, 'Rename').click();
  await field(page, 'Name').fill('=Zé');
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  await button(page, 'The Best Ever').click();
  await button(page, 'Remove from the board').click();
  await expectBoard(page, ['1 __proto__ 1,000', '2 =Zé -10']);
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await button(page, 'Undo').click();
  await expect(page.getByText(/^Undone: The Best Ever/)).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await page.reload();
  await expectBoard(page, [BEST, '2 __proto__ 1,000', '3 =Zé -10']);
  const { name, bytes } = await download(page, button(page, 'Download CSV'));
  expect([name, bytes.toString()]).toEqual([
    'scores-2026-12-16.csv',
    '\ufeffRank,Player,Points\r\n1,The Best Ever,1000000\r\n2,__proto__,1000\r\n3,"\'=Zé",-10\r\n',
  ]);
});

test('a Monday crosses midnight in two tabs, and its paper sheet is typed on Tuesday', async ({
  page,
  context,
  site,
}) => {
  await context.clock.setFixedTime('2026-12-14T23:59:30Z');
  await page.goto(`${site.url}#/scores/mondays`);
  await expect(page.getByText('Nobody has scored today.')).toBeVisible();
  await expectAccessible(page);
  const other = await context.newPage();
  await other.goto(`${site.url}#/scores`);
  await button(page, 'Add points').click();
  await typeSheet(page, [
    ['Ana', '345'],
    ['Rui', '19'],
    ['Zé', '122'],
  ]);
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expectBoard(page, ['1 Ana 345', '2 Zé 122', '3 Rui 19']);

  await context.clock.setFixedTime('2026-12-15T00:00:01Z');
  await expectBoard(page, ['1 Ana 445', '2 Zé 222', '3 Rui 119']);
  await expectBoard(other, [BEST, '2 Ana 445', '3 Zé 222', '4 Rui 119']);

  await button(other, 'Add points').click();
  await field(other, 'Date').fill('2026-12-14');
  await typeSheet(other, [
    ['ana', '5'],
    ['Bia', '1'],
  ]);
  await other.reload();
  await expectBoard(other, [BEST, '2 Ana 450', '3 Zé 222', '4 Rui 119', '5 Bia 101']);
  await link(other, 'History').click();
  await button(other, 'Undo: Rui joined with 19').click();
  await expectAccessible(other);

  await context.clock.setFixedTime('2026-12-21T10:00:00Z');
  await expect(page.getByText('Nobody has scored today.')).toBeVisible();
  await button(page, 'Earlier Monday').click();
  await expectBoard(page, ['1 Ana 450', '2 Zé 222', '3 Bia 101']);
});

test('two tabs typing at once lose nothing, and an undo keeps the other’s points', async ({
  page,
  context,
  site,
}) => {
  const other = await context.newPage();
  await Promise.all(
    [page, other].map(async (tab, index) => {
      await tab.goto(`${site.url}#/scores`);
      await button(tab, 'Add points').click();
      await field(tab, 'Player').waitFor();
      await tab.evaluate(typeQuickly, index ? '1000' : '1');
      await tab.keyboard.press('Escape');
    }),
  );
  await expectBoard(page, [BEST, '2 Ana 100,100']);
  await link(page, 'History').click();
  await button(page, 'Undo: +1 for Ana').first().click();
  await expectBoard(other, [BEST, '2 Ana 100,099']);
});

test('a long board is searched, and filled by keyboard alone', async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${site.url}#/scores`);
  await button(page, 'Add points').press('Enter');
  await typeSheet(
    page,
    Array.from({ length: 10 }, (_, index) => [`Jogador ${index}`, '50']),
  );
  await page.keyboard.type('Inês');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Points')).toBeFocused();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.keyboard.type('7\n');
  await expect(page.getByRole('dialog').getByText('Inês joined with 7 · today')).toBeVisible();
  await expect(field(page, 'Player')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Add points')).toBeFocused();
  await page.setViewportSize({ width: 568, height: 320 });
  await page.evaluate(() => scrollTo(0, 0));
  const third = await page.locator('tbody tr').nth(2).boundingBox();
  expect(third.y + third.height).toBeLessThan((await page.locator('.parts').boundingBox()).y);
  await page.getByRole('searchbox').fill('ines');
  await expectBoard(page, ['12 Inês 7']);
  await page.getByRole('searchbox').fill('Tó');
  await expect(page.getByText('Nobody has that name.')).toBeVisible();
  await expectAccessible(page);
});

test('the board and its forms fit at 200% text size', async ({ page, site }) => {
  await doubleTextSize(page);
  await page.goto(`${site.url}#/scores`);
  await newPlayer(page, 'Maria da Conceição Albuquerque', '999 999 999');
  await expect(page.getByRole('dialog')).toBeHidden();
  const rank = await page.locator('.score-rank').first().boundingBox();
  const name = await page.getByRole('rowheader').first().boundingBox();
  expect(name.x).toBeGreaterThanOrEqual(rank.x + rank.width);
  await expectAccessible(page);
  await button(page, 'Add points').click();
  await expect(field(page, 'Player')).toBeFocused();
  await expectAccessible(page);
});

test('a double tap on Undo undoes one change, and says which', async ({ page, site }) => {
  await page.goto(`${site.url}#/scores`);
  await newPlayer(page, 'Rui', '19');
  await newPlayer(page, 'Eva', '122');
  await link(page, 'History').click();
  await page.getByRole('button', { name: /^Undo: Eva/ }).dblclick({ delay: 150 });
  await expect(page.getByText(/^Undone: Eva/)).toBeVisible();
  await page.goBack();
  await expectBoard(page, [BEST, '2 Rui 19']);
});

test('a machine gets a board of times, whose record is celebrated, merged and shared', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/scores/games`);
  await button(page, 'New board').click();
  await field(page, 'Machine or game').fill('Rally');
  await page.getByLabel('Fastest time').check();
  await button(page, 'Add board').click();
  await expect(page.getByText('Fastest time · does not count for the main board')).toBeVisible();
  await button(page, 'Add a score').click();
  await field(page, 'Date').fill('2026-12-14');
  for (const line of ['jose\n1:23,45\n', 'Rui\n1:30\n']) {
    await field(page, 'Player').pressSequentially(line);
    await expect(field(page, 'Time')).toHaveValue('');
  }
  await field(page, 'Player').fill('José');
  await field(page, 'Time').fill('80,5');
  await button(page, 'Save').click();
  await expect(page.getByText('1:20.50 for José · Monday 14 December · Rally')).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: 'New record! José' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'José').click();
  await button(page, 'Merge with jose').click();
  await expectAccessible(page);
  await button(page, 'Merge').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await expectBoard(page, ['1 José 1:20.50', '2 Rui 1:30.00']);
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: /Rally.*1st José: 1:20.50/ })).toBeVisible();
  await page.evaluate(() => (window.print = () => {}));
  await button(page, 'Print').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('tbody tr:visible')).toHaveText(['1José1:20.50', '2Rui1:30.00']);
});
