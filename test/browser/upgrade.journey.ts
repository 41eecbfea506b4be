import { fixture } from '../fixture';
import { expectBoard } from './arcade';
import { expect, test } from './journey';
import { fromMenu, goalsOf, goTo, standings, storeFirst } from './league';
import { stored } from './sharing';

const json = (name) => JSON.parse(fixture(`v1/${name}.json`));
const { 'published:/': _, ...leagues } = json('league-documents');
const DOCUMENTS = { ...leagues, arcade: json('arcade'), 'word-lists': json('word-lists') };

test('whatever the first release stored is whole after the update', async ({ page, site }) => {
  await page.clock.setFixedTime('2026-12-20T12:00:00Z');
  await storeFirst(page, DOCUMENTS);
  await page.addInitScript(
    (preferences) => {
      localStorage.salao ??= JSON.stringify(preferences);
    },
    { ...json('backup').preferences, language: 'en' },
  );
  await page.goto(site.url);

  // The figures are those that the first release shows for the same data.
  const expectPoints = async (points) => {
    const rows = standings(page).locator('tbody tr');
    await expect(rows).toContainText(Object.keys(points));
    await expect(rows.locator('td:last-child')).toContainText(
      Object.values(points).map((figure) => new RegExp(`^${figure}$`)),
    );
  };
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Taça do Concelho 🏆');
  await expectPoints({ 'Águias do Monte': 16, 'Estrela <do> Mar': 13, 'União da Ribeira': 12 });
  await page.goto(`${site.url}#/league/rounds?round=1`);
  await expect(goalsOf(page, 'União da Ribeira')).toHaveValue('4');
  await fromMenu(page, 'Deleted competitions');
  await expect(page.getByRole('dialog').last()).toContainText('Torneio');

  await page.goto(`${site.url}#/hangman?game=42`);
  await expect(page.getByTestId('word')).toHaveText('c_____');
  await goTo(page, 'Album');
  await expect(page.getByRole('listitem').filter({ hasText: 'pistácio' })).toBeVisible();
  await goTo(page, 'Scores');
  await expectBoard(page, ['1 The Best Ever 1,000,000', '2 __proto__ 500', '3 Inês 190']);

  // The first change rewrites the document in today's format, with what the old history held.
  await goTo(page, 'History');
  const undo = page.getByRole('button', { name: /^Undo: Rui was removed/ });
  await undo.click();
  await expect(undo).toHaveCount(0);
  await page.goto(`${site.url}#/scores`);
  await page.reload();
  await expectBoard(page, ['1 The Best Ever 1,000,000', '2 __proto__ 500', '3 Inês 190', '4 Rui 122']);

  const { 'league:one': league, 'league:two': deleted, 'word-lists': lists } = DOCUMENTS;
  expect(await stored(page)).toEqual(expect.arrayContaining([league, deleted, lists]));
});
