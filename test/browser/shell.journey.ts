import { expect, test, untilInstalled } from './journey';
import {
  button,
  enterRound,
  fromMenu,
  goTo,
  importFile,
  openFile,
  sheet,
  smallLeague,
  standings,
  textFile,
  toast,
} from './league';

test('Back closes the top sheet, and never stops at one that is closed', async ({ page, site }) => {
  const dialogs = page.getByRole('dialog');
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto(`${site.url}#/settings`);
  await goTo(page, 'League');
  await page.getByText('Try a sample').click();
  await expect(standings(page)).toBeVisible();
  const backToSettings = async () => {
    await page.goBack();
    await expect(heading).toHaveText('Settings');
    await goTo(page, 'League');
  };

  await fromMenu(page, 'Clubs');
  await expect(dialogs).toHaveCount(2);
  for (const left of [1, 0]) {
    await page.goBack();
    await expect(dialogs).toHaveCount(left);
  }
  await expect(button(page, 'Manage competitions')).toBeFocused();
  await backToSettings();

  await fromMenu(page, 'Clubs');
  await expect(dialogs).toHaveCount(2);
  await button(sheet(page), 'Close').click();
  await page.goBack();
  await expect(dialogs).toHaveCount(0);
  await expect(standings(page)).toBeVisible();
  await backToSettings();

  await fromMenu(page, 'Clubs');
  await expect(dialogs).toHaveCount(2);
  await page.reload();
  await expect(standings(page)).toBeVisible();
  await backToSettings();

  await button(page, 'Manage competitions').click();
  await sheet(page).locator('a[href="#/league/new"]').click();
  await expect(page.locator('.welcome')).toBeVisible();
  await page.goBack();
  await expect(standings(page)).toBeVisible();
  await backToSettings();
});

test('a message stays clear of the main button, however tall its bar is', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await smallLeague(page, site);
  await enterRound(page, 'Foz', '1000');
  await page.locator('.actions').evaluate((bar) => {
    bar.style.flexDirection = 'column';
  });
  const gap = async () => {
    const [message, main] = await Promise.all(
      [toast(page), page.locator('.actions .button').first()].map((box) => box.boundingBox()),
    );
    return main.y - message.y - message.height;
  };
  await expect.poll(gap).toBeGreaterThan(0);
});

test('right-to-left names keep their places around a score', async ({ page, site }) => {
  const [home, away] = ['الهلال', 'מכבי חיפה'];
  await page.goto(site.url);
  await importFile(page, textFile(`Round 1\n${home} 2-1 ${away}\nFoz 0-0 Ponte\n`));
  await expect(standings(page).getByRole('link', { name: home, exact: true })).toBeVisible();
  await page.goto(`${site.url}#/league/files`);
  await openFile(page, textFile(`Round 1\n${home} 3-1 ${away}\n`));
  // Wherever the two are on one line, the home club is drawn first.
  const inOrder = await sheet(page).evaluate(
    (dialog, names) => {
      const walker = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
      const found = [];
      for (let text = walker.nextNode(); text; text = walker.nextNode()) {
        const places = names.map((name) => text.data.indexOf(name));
        if (places.includes(-1)) continue;
        const [first, second] = places.map((place) => {
          const range = new Range();
          range.setStart(text, place);
          range.setEnd(text, place + 1);
          return range.getBoundingClientRect();
        });
        found.push(first.bottom <= second.top || first.left < second.left);
      }
      return found;
    },
    [home, away],
  );
  expect(new Set(inOrder)).toEqual(new Set([true]));
});

test('a visit to the site leaves a copy in its sub-folder working offline @installed', async ({
  page,
  site,
}) => {
  for (const address of [`${site.url}copy/`, site.url]) {
    await page.goto(address);
    await untilInstalled(page);
  }
  await site.stop();
  await page.goto(`${site.url}copy/#/hangman`);
  await expect(page.getByTestId('word')).toBeVisible();
});

test.describe('at 200% on the smallest phone', () => {
  test.use({ locale: 'pt-PT', viewport: { width: 160, height: 284 } });

  test('a new secretary’s screens fit, and leave room to read and to type', async ({ page, site }) => {
    const overflow = () =>
      page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('dialog')].some(
          (box) => box.scrollWidth > box.clientWidth,
        ),
      );
    await page.goto(site.url);
    await page.getByText('Criar uma liga').click();
    await expect(button(page, 'Cancelar')).toBeAttached();
    await expect(button(page, 'Cancelar')).not.toBeInViewport();
    expect(await overflow()).toBe(false);
    await page.getByLabel('Clubes, um por linha').fill('Foz\nPonte');
    await button(page, 'Criar liga').click();
    for (const text of [page.getByText('Qual é o nosso clube?'), page.getByRole('heading', { level: 1 })])
      expect((await text.boundingBox()).width).toBeGreaterThan(100);
    expect(await overflow()).toBe(false);
  });
});
