import { FRUTAS } from '../fruits';
import { secretOf, tapLetters } from './arcade';
import { expect, expectAccessible, goOffline, test } from './journey';
import { button } from './league';
import { scan } from './sharing';

const word = (page) => page.getByTestId('word');

test('an own list is previewed, played after a reload and deleted', async ({ page, site }) => {
  await page.goto(`${site.url}#/hangman`);
  const openLists = async () => {
    await button(page, 'More').click();
    await button(page, 'My word lists').click();
  };
  await openLists();
  const buffer = Buffer.from('\ufeff1. leão - ruge\r\n2. LEAO\r\n3. R2D2\r\n', 'utf16le');
  await page
    .getByLabel('Open a word list')
    .setInputFiles({ name: 'Bichos.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('heading', { name: '1 word' })).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'leão ruge' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'LEAO Line 2: already in the list' })).not.toBeChecked();
  await expectAccessible(page);
  await button(page, 'Keep it and play').click();
  await expect(page.getByText('Clue: ruge')).toBeVisible();
  // A deal shows before it is stored, and the sheets close after.
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await tapLetters(page, 'LEAO');
  await expect(word(page)).toHaveText('leão');

  await button(page, 'Word list: Bichos 1/1').click();
  await expect(button(page, 'Play Bichos')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete Bichos').click();
  await button(page, 'Delete').click();
  await expect(page.getByText(/^Game \d+/)).toBeVisible();
  expect(FRUTAS).toContain(await secretOf(page));
});

test('a teacher types a list, and a pupil plays its link offline and never sees the words', async ({
  page,
  browser,
  site,
}) => {
  await page.goto(`${site.url}#/hangman`);
  await button(page, 'More').click();
  await button(page, 'My word lists').click();
  await button(page, 'New list').click();
  await page.getByLabel('Words', { exact: true }).fill('Na quinta\n\novelha- dá lã\nporco - grunhe');
  await page.getByRole('checkbox', { name: 'porco' }).uncheck();
  await button(page, 'Save').click();
  await button(page, 'Send Na quinta').click();
  const address = await scan(page.getByRole('img', { name: 'QR code' }));
  await expectAccessible(page);
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(address);

  const pupil = await (await browser.newContext({ serviceWorkers: 'allow' })).newPage();
  await pupil.goto(address.slice(0, -2));
  await expect(pupil.getByRole('alert')).toContainText('This link was cut short');
  await goOffline(pupil, site);
  await pupil.goto(address);
  await expect(pupil.getByText('Clue: dá lã')).toBeVisible();
  await tapLetters(pupil, 'O');
  await expect(word(pupil)).toHaveText('o_____');
  await pupil.goto(address);
  await expect(word(pupil)).toHaveText('o_____');
  await button(pupil, 'Word list: Na quinta 1/1').click();
  await expect(pupil.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
  await expect(button(pupil, 'Edit Na quinta')).toBeHidden();
  expect(await pupil.content()).not.toContain('ovelha');
  await button(pupil, 'Go back to the fruits').click();
  await expect(pupil.getByText('A fruit, in Portuguese')).toBeVisible();
  await pupil.context().close();
});
