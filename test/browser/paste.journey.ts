import { imported, leagueOf, tableImport } from '../core/league/build';
import { fixture } from '../fixture';
import { expect, expectAccessible, test } from './journey';
import { button, confirmImport, expectRows, keepAsOwn, sheet, standings, untilTakingDrops } from './league';

const PAGE = fixture('pages/two-series.txt', 'utf8');
const NEXT_WEEK = `POS JGS V E D GM GS PTS|1|Gd Vale Fundo|4|3|1|0|9|4|10|2|Ad Pedralva - B|4|2|0|2|9|4|6|3|4 Ventos Ac|4|0|3|1|3|5|3
|4|Cf Os Moleiros|4|0|2|2|1|9|2|Gd Vale Fundo|1 - 0 4 out|Ad Pedralva - B|Campo Da Eira|Cf Os Moleiros|0 - 0 4 out|4 Ventos Ac|Campo Do Moinho`;

async function paste(page, text) {
  await untilTakingDrops(page);
  await page.evaluate((copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', copied);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
  await button(page, 'Continue').click();
}

test("the weekly job: paste the federation's page, and import", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(button(page, 'Paste text').or(page.getByText('Paste text'))).toBeVisible();
  await paste(page, PAGE);
  await sheet(page)
    .getByRole('button', { name: /SÉRIE A/ })
    .click();
  await expect(sheet(page).getByRole('checkbox', { name: /Start from the official table/ })).toBeChecked();
  await expectAccessible(page);
  await confirmImport(page);
  await expect(standings(page)).toContainText('CF Os Moleiros');

  await paste(page, NEXT_WEEK.replaceAll('|', '\n'));
  await expect(sheet(page)).toContainText('Matches the official table.');
  await confirmImport(page);
  await expectRows(page, ['1 GD Vale Fundo 4 3 1 0 9–4 10', '2 AD Pedralva - B 4 2 0 2 9–4 6']);
});

test('Import leads back to the question about a match played early, which then counts once', async ({
  page,
  site,
}) => {
  const played = [
    '1: Foz 1-0 Ponte',
    '1: Monte 1-0 Vale',
    '2: Foz 1-0 Monte',
    '2: Ponte 1-0 Vale',
    '3: Foz 2-0 Vale',
  ];
  const table = tableImport(leagueOf(['Foz', 'Ponte', 'Monte', 'Vale'], played));
  await keepAsOwn(page, site, { ...imported(table).league, name: 'League', changedAt: 1 });
  await paste(page, 'Round 3\nFoz 2-0 Vale\nPonte 1-0 Monte');
  await button(page, 'Import').click();
  const early = sheet(page).getByRole('checkbox', { name: 'Foz 2–0 Vale', exact: true });
  await expect(early).toBeFocused();
  const restored = sheet(page).getByText('restored from past rounds');
  await expect(restored).toHaveCount(0);
  await early.check();
  await expect(restored).toContainText('1 result restored');
  await confirmImport(page);
  await expectRows(page, ['1 Foz 3 3 0 0 4–0 9', '2 Ponte 3 2 0 1 2–1 6']);
});
