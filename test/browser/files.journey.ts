import { readFileSync, writeFileSync } from 'node:fs';
import { fixture } from '../fixture';
import { download, expect, expectAccessible, goOffline, test } from './journey';
import {
  button,
  confirmImport,
  downloadFile,
  enterRound,
  expectRows,
  goTo,
  importFile,
  openFile,
  playRound13,
  sheet,
  smallLeague,
  standings,
  textFile,
  toast,
  untilTakingDrops,
} from './league';

test('a file that cannot be read says why and changes nothing', async ({ page, site }, testInfo) => {
  await smallLeague(page, site);
  // From the disk, since 20 MB take long to send into the page.
  const path = testInfo.outputPath('tabela.dat');
  const { bytes: league } = await downloadFile(page, 'league file');
  for (const [bytes, message] of [
    [fixture('pascal/canonical.dat').subarray(0, 500), /cut short.*record 10/],
    [league.subarray(0, 60), 'cut short'],
    [Uint8Array.from(league).with(40, league[40] ^ 1), 'damaged'],
    [readFileSync('public/icons/icon-512.png'), 'not a file that Salão knows'],
    [new Uint8Array(20_000_001), 'the limit is 20 MB'],
  ]) {
    writeFileSync(path, bytes);
    await openFile(page, path);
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
  expect(bytes).toEqual(fixture('pascal/goals-total-no-lost-no-against.dat'));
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
  const original = [...fixture('pascal/canonical.dat')];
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

test('results come in by drag and drop, and from another app’s share sheet, offline @installed', async ({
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
  await untilTakingDrops(page);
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
    [...fixture('v1/league.liga')],
  );
  await page.goto(site.url);
  await expect(sheet(page)).toContainText('League file');
  await expectAccessible(page);
  await confirmImport(page);
});

test('Files says why it has a red dot, and its first download takes the dot away', async ({ page, site }) => {
  await smallLeague(page, site);
  await enterRound(page, 'Foz', '1000');
  await goTo(page, 'Files');
  const warning = page.locator('.files').getByText('The latest changes are only on this device.');
  const dot = () =>
    page.getByRole('link', { name: 'Files' }).evaluate((tab) => getComputedStyle(tab, '::after').content);
  await expect(warning).toBeVisible();
  expect(await dot()).not.toBe('none');
  await download(page, page.locator('.files').getByRole('button').first());
  await expect(warning).toHaveCount(0);
  expect(await dot()).toBe('none');
});
