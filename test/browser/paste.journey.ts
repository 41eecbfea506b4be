import { fixture } from '../fixture';
import { expect, expectAccessible, test } from './journey';
import { button, confirmImport, expectRows, sheet, standings, untilTakingDrops } from './league';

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
