import { fixture } from '../fixture';
import { expect, expectAccessible, test } from './journey';
import { button, goalsOf, goTo, sheet } from './league';
import { linkBox, openShareSheet } from './sharing';

const CLUBS = 'Foz Ponte Monte Vale Eiras Lagoa Cais Pomar Serra Fonte Moinho Ribeira'.split(' ');

const bracket = (page) => page.getByRole('region', { name: 'Bracket' });

/** Types digits into the round that needs results. */
async function enter(page, digits) {
  await goTo(page, 'Enter results');
  await page.getByRole('textbox').first().click();
  await page.keyboard.type(digits);
  await button(page, 'Save round').click();
}

test('a tournament of twelve runs from its draw to its champion, and opens by link', async ({
  page,
  site,
  browser,
}) => {
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Start a cup or tournament' }).click();
  await page.getByLabel('Name of the competition').fill('Summer Tournament');
  await sheet(page).locator('textarea').fill(CLUBS.join('\n'));
  await page.getByLabel('Groups, then knockout').check();
  await expect(sheet(page).getByRole('status')).toHaveText('3 groups of 4. Quarter-finals with 8 clubs.');
  await page.getByLabel('Who meets whom').selectOption('listed');
  await button(page, 'Create').click();
  await expect(bracket(page)).toContainText('1st in group A against One of the best thirds');

  for (const digits of ['201131024110', '100221133100', '302101201240']) await enter(page, digits);
  await expect(page.getByRole('table', { name: 'Best thirds' }).getByRole('rowheader')).toHaveText([
    'Ponte (A)',
    'Moinho (C)',
    'Lagoa (B)',
  ]);

  await enter(page, '21113002');
  await expect(sheet(page)).toContainText('Serra 1–1 Cais is level.');
  await goalsOf(sheet(page), 'Serra').click();
  await page.keyboard.type('43');
  await expectAccessible(page);
  await button(sheet(page), 'Save').click();
  await enter(page, '1023');
  await enter(page, '31');
  await expect(page.locator('.champion')).toHaveText('Winners Vale');
  await expectAccessible(page);

  await goTo(page, 'Matches');
  await page.getByRole('combobox', { name: 'Round' }).selectOption({ label: 'Quarter-finals' });
  await goalsOf(page, 'Moinho').click();
  await page.keyboard.type('5');
  await button(page, 'Save round').click();
  await expect(sheet(page)).toContainText('Semi-finals, match 5: Moinho takes the place of Vale.');
  await expect(sheet(page)).toContainText('Final: Vale 3–1 Foz is set aside.');
  await button(sheet(page), 'Cancel').click();
  await button(page, 'Discard what I typed').click();

  await goTo(page, 'Bracket');
  await openShareSheet(page);
  const member = await browser.newPage({ locale: 'en-GB', viewport: { width: 1280, height: 800 } });
  await member.goto(await linkBox(page).inputValue());
  await expect(member.locator('.champion')).toHaveText('Winners Vale');
  await expect(
    bracket(member).getByRole('link', { name: 'Match 2: Serra 1, Cais 1. On penalties, 4–3. Won by Serra.' }),
  ).toBeVisible();
  await expect(member.getByRole('table', { name: /^Group/ })).toHaveCount(3);
  await goTo(member, 'Matches');
  await expect(member.locator('.match')).toContainText('3–1');
  await expect(member.getByRole('textbox')).toHaveCount(0);
  await member.close();
});

test('a published tournament shows a member its winner, and how far our club got', async ({ page, site }) => {
  site.files.set('publicada.liga', fixture('v2/cup.liga'));
  await page.goto(site.url);
  await expect(page.locator('.champion')).toHaveText('Winners UD Três Pontes');
  await expect(page.getByRole('region', { name: 'Our club' })).toContainText('Out: 4th in group A');
});

for (const locale of ['pt-PT', 'pt-BR', 'en-GB']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a cup’s screens and menu do not call it a league', async ({ page, site }) => {
      await page.goto(`${site.url}#/view/${fixture('v2/cup-link.txt', 'utf8').trim()}`);
      await page.locator('.read-only button').click();
      await page.locator('.corner button').click();
      const expectNoLeague = async (part) => {
        await expect(page.locator('.loading')).toHaveCount(0);
        expect(await part.ariaSnapshot()).not.toMatch(/(?<![/.])\b(leagues?(?! file)|ligas?)(?![\wç])/i);
      };
      await sheet(page).locator('.list button').first().click();
      await expect(page.locator('dialog')).toHaveCount(2);
      await expectNoLeague(sheet(page));
      await sheet(page).locator('[type=submit]').click();
      await expect(page.locator('dialog')).toHaveCount(0);
      for (const tab of [0, 1, 2, 3]) {
        await page.locator('main > .tabs a').nth(tab).click();
        await expectNoLeague(page.getByRole('main'));
      }
      await page.locator('.corner button').last().click();
      await expectNoLeague(sheet(page));
    });
  });
}
