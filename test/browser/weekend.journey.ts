import { doubleTextSize } from './arcade';
import { expect, expectAccessible, goOffline, test } from './journey';
import {
  AFTER_13,
  button,
  confirmImport,
  downloadFile,
  enterRound,
  expectRows,
  goalsOf,
  goTo,
  importFile,
  openFile,
  playRound13,
  sheet,
  smallLeague,
  standings,
  textFile,
  toast,
} from './league';

test('offline, a secretary opens the table file, enters a round and downloads the files @installed', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await expectAccessible(page);
  await goOffline(page, site);
  await page.reload();
  await openFile(page, 'pascal/canonical.dat');
  await expect(sheet(page)).toContainText('16 clubs, after round 12');
  await expectAccessible(page);
  await confirmImport(page);
  await expectRows(page, [
    '1 Juventude de Poço Frio 12 11 1 0 40–6 34',
    '2 Académico Graça 12 9 1 2 21–6 28',
  ]);
  await playRound13(page);
  await expect(page.getByText('The latest changes are only on this device.')).toBeVisible();
  await expectAccessible(page);

  const { name, bytes } = await downloadFile(page, 'table file');
  await expect(toast(page)).toContainText('tabela.dat, after round 13');
  const second = bytes.subarray(55, 110);
  expect([name, bytes.length, second.toString('latin1', 1, 1 + second[0])]).toEqual([
    'tabela.dat',
    880,
    'FC Alcôrrego',
  ]);
  expect(Array.from({ length: 7 }, (_, index) => second.readInt16LE(41 + index * 2))).toEqual([
    30, 13, 9, 3, 1, 28, 13,
  ]);
  const log = await downloadFile(page, 'results log');
  expect(log.bytes.toString()).toMatch(/Round 13\s+GD Eiras +2-1 +Académico Graça/);
  await expectAccessible(page);
  await button(page, 'Read it here').click();
  await expect(sheet(page)).toContainText(/FC Alcôrrego +3-0 +UD Ribeirão/);
  await expectAccessible(page);
});

test('the weekly loop keeps history, here and on a new device', async ({ page, site, browser }) => {
  await page.goto(site.url);
  await importFile(page, 'pascal/canonical.dat');
  await playRound13(page);
  const [table, log, league] = [
    await downloadFile(page, 'table file'),
    await downloadFile(page, 'results log'),
    await downloadFile(page, 'league file'),
  ];
  for (const [file, message] of [
    [table, 'the same table'],
    ['pascal/canonical.dat', 'This table is old'],
    [log, 'nothing new'],
    [league, 'nothing new'],
  ]) {
    await openFile(page, file);
    await expect(sheet(page)).toContainText(message);
    await confirmImport(page);
    await expect(toast(page)).toHaveText('Nothing changed.');
    await expectRows(page, AFTER_13);
  }

  const other = await (await browser.newContext()).newPage();
  await other.goto(site.url);
  await importFile(other, 'pascal/canonical.dat');
  await openFile(other, table);
  await expect(sheet(other)).toContainText('ahead of yours');
  await expect(sheet(other)).toContainText(/Pts\s27\s→\s30/);
  await expectAccessible(other);
  await confirmImport(other);
  await openFile(other, log);
  await expect(sheet(other)).toContainText('2 results restored');
  await confirmImport(other);
  await expectRows(other, AFTER_13);
  await goTo(other, 'Rounds');
  await expect(goalsOf(other, 'GD Eiras')).toHaveValue('2');
});

test('a round is typed on the goal pad, survives a reload, and can be corrected and undone', async ({
  page,
  site,
}) => {
  await smallLeague(page, site);
  await goTo(page, 'Enter round 1');
  await goalsOf(page, 'Foz').tap();
  await expect(goalsOf(page, 'Foz')).toHaveAttribute('inputmode', 'none');
  for (const key of ['4', 'Erase', '10+', '15', '0']) await button(page, key).tap();
  await expect(goalsOf(page, 'Monte')).toBeFocused();
  await page.keyboard.type('2');
  await goTo(page, 'Files');
  await expect(page.getByRole('alert')).toContainText('Round 1 is typed but not saved');
  await page.reload();
  await goTo(page, 'Finish it');
  await expect(goalsOf(page, 'Foz')).toHaveValue('15');

  await button(page, 'Save round').tap();
  await expect(goalsOf(page, 'Vale')).toBeFocused();
  await expect(goalsOf(page, 'Vale')).toHaveAccessibleDescription(/One side of the score is missing/);
  await page.keyboard.type('x');
  await expect(page.getByRole('alert')).toContainText('whole number from 0 to 99');
  await expectAccessible(page);
  await goalsOf(page, 'Vale').fill('');
  await goalsOf(page, 'Monte').fill('');
  await button(page, 'Save round').tap();
  await expectRows(page, ['1 Foz 1 1 0 0 15–0 3', '2 Monte 0 0 0 0 0–0 0']);

  await enterRound(page, 'Foz', '11');
  await expectRows(page, ['1 Foz 1 0 1 0 1–1 1']);
  await button(page, 'Undo last change').click();
  await expectRows(page, ['1 Foz 1 1 0 0 15–0 3']);
  await page.goBack();
  await expect(goalsOf(page, 'Foz')).toHaveValue('15');

  await goalsOf(page, 'Foz').click();
  await page.keyboard.type('12-0');
  await page.keyboard.press('Tab');
  await expect(goalsOf(page, 'Monte')).toBeFocused();
  await button(page, 'More about Foz – Ponte').click();
  await page.getByRole('radio', { name: 'Postponed' }).check();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('This match has a result');
  await page.getByLabel('Erase the result 12–0').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(goalsOf(page, 'Foz')).toHaveValue('');

  // The round changes while the focus is still in a box, as it does by the address.
  await goalsOf(page, 'Monte').tap();
  await expect(button(page, '7')).toBeVisible();
  await page.goto(`${site.url}#/league/rounds?round=2`);
  await expect(page.getByRole('combobox', { name: 'Round' })).toHaveValue('2');
  await expect(button(page, '7')).toBeHidden();
});

test('pasted lines that do not fit are named, and the text is kept to correct', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Paste text' }).click();
  const box = page.getByRole('textbox', { name: /Results, fixtures/ });
  await box.fill('Jornada 1\nSC Pinheiral 2-1 Académico\nCF Valverde 0-0 Foz');
  await button(page, 'Continue').click();
  await confirmImport(page);

  await goTo(page, 'Rounds');
  await button(page, 'Paste text').click();
  await box.fill('Foz 1-1 Foz');
  await button(page, 'Continue').click();
  await expect(sheet(page)).toContainText('a club cannot play itself');
  await expectAccessible(page);
  const text = 'Jornada 2\nSp. Pinheiral 3-0 Foz\nFoz 1-0 Académico\nCF Valverde 200-0 Académico';
  await box.fill(text);
  await button(page, 'Continue').click();
  await button(page, 'Import').click();
  await expect(page.getByLabel('Which club is “Sp. Pinheiral”?')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Yes, it is SC Pinheiral').click();
  await expect(sheet(page)).toContainText('Line 3: Foz already has a match in this round');
  await expect(sheet(page)).toContainText('Line 4: impossible score');
  await confirmImport(page);
  await expectRows(page, ['1 SC Pinheiral 2 2 0 0 5–1 6']);
  await page.reload();
  await goTo(page, 'Rounds');
  await button(page, 'Paste text').click();
  await expect(box).toHaveValue(text);
});

test('results that are opened take the place of boxes half typed before', async ({ page, site }) => {
  await smallLeague(page, site);
  await goTo(page, 'Rounds');
  await goalsOf(page, 'Foz').fill('9');
  await goalsOf(page, 'Monte').fill('4');
  await importFile(page, textFile('Round 1\nFoz 2-1 Ponte'));
  await goTo(page, 'Rounds');
  await expect(goalsOf(page, 'Monte')).toHaveValue('4');
  await expect(goalsOf(page, 'Foz')).toHaveValue('2');
});

test.describe('with a keyboard', () => {
  test.use({ hasTouch: false });

  test('a dash makes room for two digits, and a digit too many stops the round', async ({ page, site }) => {
    await smallLeague(page, site);
    await goTo(page, 'Enter round 1');
    await goalsOf(page, 'Foz').click();
    await page.keyboard.type('12031\n');
    await expect(goalsOf(page, 'Vale')).toHaveAttribute('aria-invalid', 'true');
    await expect(button(page, '10+')).toBeHidden();
    await goalsOf(page, 'Foz').click();
    await page.keyboard.type('0-10 12-0 \n');
    await expectRows(page, ['1 Monte 1 1 0 0 12–0 3', '2 Ponte 1 1 0 0 10–0 3']);

    await goTo(page, 'Enter round 2');
    for (const [club, goals] of Object.entries({ Ponte: '1', Monte: '11', Vale: '20', Foz: '2' }))
      await goalsOf(page, club).fill(goals);
    await button(page, 'More about Vale – Foz').click();
    await goalsOf(sheet(page), 'Vale').click();
    await page.keyboard.type('50\n');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(goalsOf(page, 'Vale')).toHaveValue('5');
    await button(page, 'Save round').click();
    await expectRows(page, ['1 Monte 2 2 0 0 23–1 6', '2 Ponte 2 1 0 1 11–11 3', '3 Vale 2 1 0 1 5–12 3']);
  });
});

test('the weekend job can be done by keyboard alone, at 200% text size', async ({ page, site }) => {
  await smallLeague(page, site);
  await doubleTextSize(page);
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (
      let presses = 0;
      presses < 40 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
    await expect(target).toBeInViewport();
  };
  await expectAccessible(page);
  await tabTo(page.getByRole('link', { name: 'Enter round 1' }));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  const picker = page.getByRole('combobox', { name: 'Round' });
  await tabTo(picker);
  for (const [key, round] of [
    ['ArrowDown', 2],
    ['ArrowUp', 1],
  ]) {
    await page.keyboard.press(key);
    await expect(page).toHaveURL(new RegExp(`round=${round}`));
    await expect(picker).toBeFocused();
  }
  await tabTo(goalsOf(page, 'Foz'));
  await expect(button(page, '0')).toBeInViewport({ ratio: 1 });
  await page.keyboard.type('2103');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(standings(page).getByRole('rowheader')).toHaveText(['Vale', 'Foz', 'Ponte', 'Monte']);
  await tabTo(button(page, 'Manage competitions'));
  await page.keyboard.press('Enter');
  await tabTo(button(page, 'Rules and tie-breaks'));
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  const moveUp = sheet(page).getByRole('button', { name: /up: Wins/ });
  await tabTo(moveUp);
  await page.keyboard.press('Enter');
  await expect(sheet(page)).toContainText('3. Wins');
  await expect(moveUp).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Rules and tie-breaks')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Manage competitions')).toBeFocused();
});
