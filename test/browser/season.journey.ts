import { expect, expectAccessible, test } from './journey';
import {
  button,
  confirmImport,
  downloadFile,
  enterRound,
  expectRows,
  fromMenu,
  goalsOf,
  goTo,
  importFile,
  keepMatches,
  openFile,
  sheet,
  smallLeague,
  standings,
  textFile,
  toast,
} from './league';
import { kept } from './sharing';

async function save(page, label = 'Save') {
  await expectAccessible(page);
  await button(sheet(page), label).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

async function markMatch(page, match, what) {
  await button(page, `More about ${match}`).click();
  await page.getByRole('radio', { name: what }).check();
  await save(page);
}

test('a league is started, drawn, renamed, deleted and brought back', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Start a league' }).click();
  await page.getByLabel('Name of the league').fill('<b>Distrital</b>');
  await page.getByLabel('Clubs, one a line').fill('Foz\nPonte\nfoz');
  await button(page, 'Create league').click();
  await expect(page.getByRole('alert')).toHaveText('foz is listed twice.');
  await page.getByLabel('Clubs, one a line').fill('1. Foz\n2. Ponte\n3. Monte');
  await save(page, 'Create league');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Distrital</b>');

  await fromMenu(page, 'Clubs');
  await page.getByLabel('New club').fill('Vale');
  await button(page, 'Add club').click();
  await expectAccessible(page);
  await button(sheet(page), 'Ponte').click();
  await button(page, 'Remove club').click();
  await save(page, 'Remove club');
  await fromMenu(page, 'Clubs');
  await button(sheet(page), 'Foz').click();
  await page.getByLabel('Name', { exact: true }).fill('Foz Velha');
  await save(page);

  await fromMenu(page, 'Fixtures');
  await page.getByLabel('Date of the first round').fill('2027-01-10');
  await save(page, 'Draw the fixtures');
  await goTo(page, 'Rounds');
  await button(page, 'Next round').click();
  await expect(page.getByText(/Sunday,? 17 January/)).toBeVisible();
  await expect(page.getByText('Not playing: Monte')).toBeVisible();
  await button(page, 'Change the round’s date').click();
  await sheet(page).getByLabel('Date', { exact: true }).fill('2027-01-31');
  await page.getByLabel('Move the later rounds too, 14 days later').check();
  await save(page);
  await button(page, 'Next round').click();
  await expect(page.getByText(/Sunday,? 7 February/)).toBeVisible();

  await fromMenu(page, 'Rename league');
  await page.getByLabel('Name of the league').fill('Taça');
  await save(page);
  await fromMenu(page, 'Delete league');
  await save(page, 'Delete league');
  await page.reload();
  await page.getByRole('button', { name: 'Bring back a deleted competition' }).click();
  await save(page, 'Bring back');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Taça');
  await expect(standings(page).getByRole('rowheader')).toHaveText(['Foz Velha', 'Monte', 'Vale']);
});

test('postponements, forfeits, deductions and a withdrawal count right', async ({ page, site }) => {
  await smallLeague(page, site);
  await goTo(page, 'Rounds');
  await markMatch(page, 'Foz – Ponte', 'Postponed');
  await markMatch(page, 'Monte – Vale', 'won by Vale');
  await expect(goalsOf(page, 'Vale')).toHaveValue('3');
  await goTo(page, 'Table');
  await goTo(page, '1 match outstanding');
  await expect(goalsOf(page, 'Foz')).toBeFocused();
  await button(page, 'Next round').click();
  await markMatch(page, 'Ponte – Monte', 'Both forfeited');
  await goTo(page, 'Round 1');
  await goalsOf(page, 'Foz').click();
  await page.keyboard.type('20');
  // The digits pass over the forfeit.
  await expect(button(page, 'Save round')).toBeFocused();
  await button(page, 'Save round').click();

  await fromMenu(page, 'Points deducted or added');
  await sheet(page).getByLabel('Club').selectOption({ label: 'Foz' });
  await page.getByLabel('How many').fill('4');
  await page.getByLabel('Reason').fill('ineligible player');
  await save(page);
  await expect(page.getByText('Foz: −4 points (ineligible player)')).toBeVisible();
  await fromMenu(page, 'Clubs');
  await button(sheet(page), 'Vale').click();
  await button(page, 'The club withdrew').click();
  await page.getByRole('radio', { name: 'remaining matches' }).check();
  await expect(sheet(page)).toContainText('4 matches not yet in any round');
  await save(page);

  const table = [
    '1 Ponte 4 2 0 2 6–2 6',
    '2 Foz 3 3 0 0 8–0 5',
    '3 Monte 3 1 0 2 3–3 3',
    '4 Vale 6 1 0 5 3–15 3',
  ];
  await expectRows(page, table);
  await expectAccessible(page);
  await expect(page.getByRole('img', { name: 'withdrew' })).toBeVisible();

  await fromMenu(page, 'New season or second phase');
  await page.getByLabel('Points carried over').selectOption('all');
  await page.getByLabel('3. Monte').uncheck();
  await save(page, 'Create league');
  await expectRows(page, ['1 Ponte 0 0 0 0 0–0 6', '2 Foz 0 0 0 0 0–0 5']);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('2nd phase');
  await page.getByRole('button', { name: /2nd phase/ }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /after round 2/ }).click();
  await expectRows(page, table);
});

test('ties are explained, follow the chosen rules, and can be settled by hand', async ({ page, site }) => {
  await keepMatches(page, site, '1: Alba 1-0 Bela', '2: Bela 2-0 Cova', '3: Cova 3-0 Alba');
  const clubs = standings(page).getByRole('rowheader');
  await expect(clubs).toHaveText(['Cova', 'Bela', 'Alba']);
  await button(page, 'See how the tie is broken').click();
  await expect(sheet(page)).toContainText(
    'Bela ahead of Alba: head-to-head goal difference among the 3 clubs (+1 to −2).',
  );
  await page.getByText('Matches between them').click();
  await expect(page.getByRole('table', { name: 'Matches between them' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await fromMenu(page, 'Rules and tie-breaks');
  await page.getByLabel('Rulebook').selectOption({ label: 'England' });
  await button(page, 'Remove: Goals scored').click();
  await page.getByLabel('Points for a win').selectOption('2');
  await expect(page.getByLabel('Rulebook').locator(':checked')).toHaveText('Custom');
  await save(page);
  await expectRows(page, ['1 Bela 2 1 0 1 2–1 2', '1 Cova 2 1 0 1 3–2 2']);
  await button(page, 'See how the tie is broken').click();
  await button(page, 'Move Cova up').click();
  await expect(sheet(page)).toContainText('Cova ahead of Bela: ordered by hand.');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Our club, promotion and relegation');
  await page.getByLabel('Clubs promoted').selectOption('1');
  await save(page);
  await expect(standings(page).getByRole('row', { name: /promotion place/ })).toContainText('Cova');
  await fromMenu(page, 'Our club, promotion and relegation');
  await page.getByLabel('Name of the top places').fill('Final four');
  await save(page);
  await expect(page.locator('.zone-legend')).toHaveText('Final four');
});

test('a league begun from totals takes a late match, and asks for a withdrawn club’s hidden results', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await importFile(
    page,
    textFile(
      'Clube;J;V;E;D;GM;GS;Pts\nFoz;1;1;0;0;2;0;3\nMonte;0;0;0;0;0;0;0\nVale;0;0;0;0;0;0;0\nPonte;1;0;0;1;0;2;0',
    ),
  );
  await goTo(page, 'Rounds');
  await button(page, 'Previous round').click();
  await expect(button(page, 'Previous round')).toBeDisabled();
  await expect(button(page, 'Previous round')).toBeFocused();
  // Its match in the table may have been a later round's.
  await expect(button(page, 'Foz')).toHaveCount(1);
  await button(page, 'Monte').click();
  await button(page, 'Vale').click();
  await page.keyboard.type('11');
  await expectAccessible(page);
  await button(page, 'Save round').click();
  await expectRows(page, ['1 Foz 1 1 0 0 2–0 3', '2 Monte 1 0 1 0 1–1 1']);

  await fromMenu(page, 'Clubs');
  await button(sheet(page), 'Ponte').click();
  await button(page, 'The club withdrew').click();
  await button(sheet(page), 'Save').click();
  await expect(page.getByRole('alert')).toHaveText('Results still missing: 1.');
  await sheet(page).getByLabel('Round 1').selectOption({ label: 'Away to Foz' });
  await goalsOf(page, 'Foz').fill('2');
  await goalsOf(page, 'Ponte').fill('0');
  await save(page);
  await expectRows(page, ['1 Monte 1 0 1 0 1–1 1', '1 Vale 1 0 1 0 1–1 1', '3 Foz 0 0 0 0 0–0 0']);
});

test('an older league file changes nothing unless the secretary ticks it', async ({ page, site }) => {
  await smallLeague(page, site);
  await enterRound(page, 'Foz', '1000');
  const old = await downloadFile(page, 'league file');
  await page.goto(`${site.url}#/league/rounds?round=1`);
  await goalsOf(page, 'Foz').fill('5');
  await button(page, 'Save round').click();
  await expectRows(page, ['1 Foz 1 1 0 0 5–0 3']);
  await openFile(page, old);
  await expect(sheet(page)).toContainText('This is older than your competition');
  const box = page.getByRole('checkbox', { name: /1–0 You corrected this afterwards, to 5–0/ });
  await expect(box).not.toBeChecked();
  await box.check();
  await confirmImport(page);
  await expectRows(page, ['1 Foz 1 1 0 0 1–0 3']);
  await button(toast(page), 'Undo').click();
  await expectRows(page, ['1 Foz 1 1 0 0 5–0 3']);
});

test('the sample season can be read in every view', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Try a sample season' }).click();
  await expect(page.getByText('Sample', { exact: true })).toBeVisible();
  await goTo(page, /^Filter/);
  await page.getByLabel('Table', { exact: true }).selectOption({ label: 'Round 2' });
  await expect(standings(page).locator('tbody .played')).toHaveText(Array(10).fill('2'));
  await page.getByLabel('Matches', { exact: true }).selectOption('home');
  await expect(standings(page).locator('tbody .played')).toHaveText(Array(10).fill('1'));
  await expectAccessible(page);
  await goTo(page, 'Season');
  await goTo(page, 'Positions');
  await expect(page.getByRole('img', { name: /ACR Vale Sereno\. Round 1: \d+.*Round 9: 4$/ })).toBeVisible();
  await expectAccessible(page);
  await goTo(page, 'Results');
  await expect(page.getByRole('cell', { name: /\d–\d/ })).toHaveCount(45);
  await expectAccessible(page);
  await goTo(page, 'Table');
  await page.getByRole('link', { name: /ACR Vale Sereno/ }).click();
  await expect(page.getByText('Position 4 · 15 points')).toBeVisible();
  await expect(page.locator('.match')).toHaveCount(18);
  await expectAccessible(page);

  await page.setViewportSize({ width: 1280, height: 800 });
  await goTo(page, 'Table');
  await expect(standings(page).getByRole('columnheader')).toHaveText([
    '#',
    'Club',
    'P',
    'W',
    'D',
    'L',
    'GF',
    'GA',
    'GD',
    'Pts',
  ]);
});

test('a double tap makes one sample league', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Try a sample season' }).evaluate((sample) => {
    sample.click();
    sample.click();
  });
  await expect(standings(page)).toBeVisible();
  expect(await kept(page)).toHaveLength(1);
});

test('with one club left, the outlook names that as the cause', async ({ page, site }) => {
  await keepMatches(page, site, '1: Foz 1-0 Ponte');
  await fromMenu(page, 'Clubs');
  await button(sheet(page), 'Ponte').click();
  await button(page, 'The club withdrew').click();
  await button(sheet(page), 'Save').click();
  await goTo(page, 'Season');
  await expect(page.getByText(/at least two clubs/)).toBeVisible();
});
