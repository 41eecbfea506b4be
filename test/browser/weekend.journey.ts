import { readFileSync } from 'node:fs';
import { expect, expectAccessible, fixture, goOffline, test } from './journey';
import {
  button,
  confirmImport,
  downloadFile,
  enterRound,
  expectRows,
  goalsOf,
  goTo,
  importFile,
  openFile,
  sheet,
  smallLeague,
  standings,
  textFile,
  toast,
} from './league';

async function playRound13(page) {
  await goTo(page, 'Enter round 13');
  for (const [home, away, digits] of [
    ['GD Eiras', 'Académico Graça', '21'],
    ['FC Alcôrrego', 'UD Ribeirão', '30'],
  ]) {
    await button(page, home).click();
    await button(page, away).click();
    await expect(goalsOf(page, home)).toBeFocused();
    await page.keyboard.type(digits);
  }
  await button(page, 'Save round').click();
  await expectRows(page, AFTER_13);
}

const AFTER_13 = [
  '1 Juventude de Poço Frio 12 11 1 0 40–6 34',
  '2 FC Alcôrrego 13 9 3 1 28–13 30',
  '3 Académico Graça 13 9 1 3 22–8 28',
];

test('offline, a secretary opens the table file, enters a round and downloads the files', async ({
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
    [league, 'exactly as it is'],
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

test('a round is typed on the number pad, survives a reload, and can be corrected and undone', async ({
  page,
  site,
}) => {
  await smallLeague(page, site);
  await goTo(page, 'Enter round 1');
  await page.getByLabel('Scores of 10 or more').check();
  await goalsOf(page, 'Foz').click();
  await page.keyboard.type('150');
  await expect(goalsOf(page, 'Monte')).toBeFocused();
  await page.keyboard.type('2');
  await goTo(page, 'Files');
  await expect(page.getByRole('alert')).toContainText('Round 1 is typed but not saved');
  await page.reload();
  await goTo(page, 'Finish it');
  await expect(goalsOf(page, 'Foz')).toHaveValue('15');

  await button(page, 'Save round').click();
  await expect(goalsOf(page, 'Vale')).toBeFocused();
  await expect(goalsOf(page, 'Vale')).toHaveAccessibleDescription(/One side of the score is missing/);
  await page.keyboard.type('x');
  await expect(page.getByRole('alert')).toContainText('whole number from 0 to 99');
  await expectAccessible(page);
  await goalsOf(page, 'Vale').fill('');
  await goalsOf(page, 'Monte').fill('');
  await button(page, 'Save round').click();
  await expectRows(page, ['1 Foz 1 1 0 0 15–0 3', '2 Monte 0 0 0 0 0–0 0']);

  await enterRound(page, 'Foz', '11');
  await expectRows(page, ['1 Foz 1 0 1 0 1–1 1']);
  await button(page, 'Undo last change').click();
  await expectRows(page, ['1 Foz 1 1 0 0 15–0 3']);
  await page.goBack();
  await expect(goalsOf(page, 'Foz')).toHaveValue('15');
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
  await expect(sheet(page)).toContainText('Line 3: Foz: already has a match in this round');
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

test('a file that cannot be read says why and changes nothing', async ({ page, site }) => {
  await smallLeague(page, site);
  const { bytes: league } = await downloadFile(page, 'league file');
  for (const [bytes, message] of [
    [readFileSync(fixture('pascal/canonical.dat')).subarray(0, 500), /cut short.*record 10/],
    [league.subarray(0, 60), 'cut short'],
    [Uint8Array.from(league).with(40, league[40] ^ 1), 'damaged'],
    [readFileSync('public/icons/icon-512.png'), 'not a file that Salão knows'],
    [new Uint8Array(20_000_001), 'the limit is 20 MB'],
  ]) {
    await openFile(page, { name: 'tabela.dat', bytes });
    await expect(sheet(page).getByRole('alert')).toContainText(message);
    await page.keyboard.press('Escape');
  }
  await goTo(page, 'Table');
  await expect(standings(page).locator('tbody tr')).toHaveCount(4);
});

test('another program’s file is asked about, and written back in its own layout', async ({ page, site }) => {
  await page.goto(site.url);
  await openFile(page, 'pascal/goals-total-no-lost-no-against.dat');
  await expect(sheet(page)).toContainText('a single goals column');
  await page.getByLabel(/^Column 5/).selectOption({ label: 'Goals against' });
  await expectAccessible(page);
  await confirmImport(page);
  await expectRows(page, ['1 GD Alcôrrego 13 9 1 3 ?–41 28']);
  const { bytes } = await downloadFile(page, 'table file');
  expect(bytes).toEqual(readFileSync(fixture('pascal/goals-total-no-lost-no-against.dat')));
  await button(page, 'Table in the standard record').click();
  await expect(sheet(page)).toContainText(/unknown.*Goals for/);
});

test('a name that the record cannot hold is reported before writing', async ({ page, site }) => {
  await page.goto(site.url);
  await importFile(
    page,
    textFile('Round 1\nŁódź Amigos 1-0 Associação Cultural e Recreativa de Vale Sereno'),
  );
  await goTo(page, 'Files');
  await button(page, 'Download table file').click();
  await expect(sheet(page)).toContainText('cannot hold “Ł”');
  await expect(sheet(page)).toContainText('holds 40 letters');
  await expectAccessible(page);
});

test('a file opened through the system picker is replaced in place, unless it changed meanwhile', async ({
  page,
  site,
}) => {
  // The picker is the one part that cannot be driven; the handle is a real one, in the origin's private folder.
  await page.addInitScript(() => {
    window.diskFile = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('tabela.dat', { create: true });
    window.showOpenFilePicker = async () => [await window.diskFile()];
  });
  const original = [...readFileSync(fixture('pascal/canonical.dat'))];
  const writeOriginal = () =>
    page.evaluate(async (bytes) => {
      const stream = await (await window.diskFile()).createWritable();
      await stream.write(new Uint8Array(bytes));
      await stream.close();
    }, original);
  await page.goto(site.url);
  await writeOriginal();
  await page.getByLabel('Open file').click();
  await confirmImport(page);
  await playRound13(page);
  await goTo(page, 'Files');
  await button(page, 'Replace tabela.dat').click();
  await expect(toast(page)).toHaveText('Replaced: tabela.dat, after round 13.');
  expect(
    await page.evaluate(async () => (await (await window.diskFile()).getFile()).slice(56, 62).text()),
  ).toBe('FC Alc');
  await writeOriginal();
  await button(page, 'Replace tabela.dat').click();
  await expect(sheet(page)).toContainText('changed by another program');
});

test('results come in by drag and drop, and from another app’s share sheet, offline', async ({
  page,
  site,
}) => {
  await smallLeague(page, site);
  await goOffline(page, site);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Jornada;Casa;Golos;Golos;Fora\n1;Foz;2;0;Ponte'], 'jornada.csv'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await confirmImport(page);

  await page.evaluate(() => {
    const form = Object.assign(document.createElement('form'), {
      action: 'shared',
      method: 'post',
      enctype: 'multipart/form-data',
    });
    form.append(Object.assign(document.createElement('input'), { name: 'text', value: 'Monte 4-0 Vale' }));
    document.body.append(form);
    form.submit();
  });
  await confirmImport(page);
  await expectRows(page, ['1 Monte 1 1 0 0 4–0 3', '2 Foz 1 1 0 0 2–0 3']);
});

test('the installed app opens a league file handed over by the system', async ({ page, site }) => {
  await page.addInitScript(
    (bytes) => {
      const handle = { name: 'a.liga', getFile: async () => new File([new Uint8Array(bytes)], 'a.liga') };
      Object.defineProperty(window, 'launchQueue', {
        value: { setConsumer: (consume) => consume({ files: [handle] }) },
      });
    },
    [...readFileSync(fixture('v1/league.liga'))],
  );
  await page.goto(site.url);
  await expect(sheet(page)).toContainText('League file');
  await expectAccessible(page);
  await confirmImport(page);
});
