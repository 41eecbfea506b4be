import { expect, expectAccessible, test } from './journey';
import {
  button,
  confirmImport,
  downloadFile,
  expectRows,
  goalsOf,
  goTo,
  importFile,
  openFile,
  sheet,
  textFile,
  toast,
} from './league';

const SEASON = 'Round 1\nFoz 2-0 Ponte\nEiras 1-1 Lagoa\nRound 2\nPonte - Eiras\nLagoa - Foz';

async function saveScores(page, round, goals) {
  await page.goto(`${page.url().split('#')[0]}#/league/rounds?round=${round}`);
  for (const [club, scored] of Object.entries(goals)) await goalsOf(page, club).fill(scored);
  await button(page, 'Save round').click();
  await expect(toast(page)).toContainText(`Round ${round} saved`);
}

test('two secretaries work apart, exchange a link and a file, and hold the same league', async ({
  page: one,
  site,
  browser,
}) => {
  await one.goto(site.url);
  await importFile(one, textFile(SEASON));
  const first = await downloadFile(one, 'league file');
  const other = await (await browser.newContext()).newPage();
  await other.clock.setFixedTime(new Date(2001, 0, 1));
  await other.goto(site.url);
  await importFile(other, first);

  await saveScores(one, 1, { Ponte: '1' });
  await saveScores(one, 2, { Ponte: '3', Eiras: '0' });
  await saveScores(other, 1, { Ponte: '2' });
  await saveScores(other, 2, { Lagoa: '0', Foz: '4' });
  await button(other, 'Share').click();
  await one.goto(await other.getByRole('textbox', { name: 'Link' }).inputValue());
  await other.keyboard.press('Escape');
  await button(one, 'Merge into mine').click();
  await expect(sheet(one).getByRole('checkbox', { name: 'Round 2, 1 new result' })).toBeChecked();
  await expect(sheet(one)).toContainText('You keep 1 result that the other side does not have.');
  await button(one, 'Import').click();
  await expect(sheet(one).getByRole('radio', { name: 'Mine: 2–1' })).toBeFocused();
  await expectAccessible(one);
  await sheet(one).getByRole('radio', { name: 'Mine: 2–1' }).check();
  await confirmImport(one);
  const table = ['1 Foz 2 2 0 0 6–1 6', '2 Ponte 2 1 0 1 4–2 3'];
  await expectRows(one, table);

  await goTo(other, 'Files');
  await importFile(other, await downloadFile(one, 'league file'));
  await expectRows(other, table);
  await openFile(one, first);
  await expect(sheet(one)).toContainText('You corrected this afterwards, to 2–1');
  await confirmImport(one);
  await expectRows(one, table);
});
