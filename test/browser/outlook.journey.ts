import { leagueOf } from '../core/league/build';
import { afterRound, generatedSeason } from '../generated-season';
import { download, expect, expectAccessible, goOffline, test } from './journey';
import { button, expectRows, goalsOf, goTo, sheet, standings } from './league';
import { keepAsOwn, linkTo, seasonAfter, stored } from './sharing';

const ONE_LEG = { rules: { legs: 1 }, zones: { promoted: 1, relegated: 1 }, ourClub: 1, changedAt: 1 };
const TWO_ROUNDS = ['1: A 1-0 C', '1: B 1-0 D', '2: A 1-0 D', '2: B 1-0 C'];
const beforeLastRound = leagueOf('ABCD', [...TWO_ROUNDS, '3: A - B', '3: C - D'], ONE_LEG);

const ranges = (page) => page.getByRole('list', { name: /^Where each club/ }).getByRole('listitem');

async function openView(page, name) {
  await goTo(page, 'Season');
  await goTo(page, name);
}

test('the outlook is worked out in a worker, offline too, with a badge only when certain', async ({
  page,
  site,
}) => {
  await page.goto(linkTo(site, beforeLastRound));
  await goOffline(page, site);
  await Promise.all([page.waitForEvent('worker'), openView(page, 'Outlook')]);
  await expect(ranges(page)).toHaveText([
    '1A Safe1st to 2nd',
    '1B Safe1st to 2nd',
    '3C 3rd to 4th',
    '3D 3rd to 4th',
  ]);
  await expect(page.locator('.club-reach')).toContainText(
    'Can still win the league. 1 match left: at most 9 points',
  );
  await expectAccessible(page);

  await goTo(page, 'D');
  await expect(page.locator('.club-reach')).toContainText('Can still finish from 3rd to 4th');
  await expect(page.locator('.club-reach')).toContainText('Not safe yet.');
  await expectAccessible(page);
});

test('a finished season has its champions and nothing left to try', async ({ page, site }) => {
  await page.goto(linkTo(site, leagueOf('ABCD', [...TWO_ROUNDS, '3: A 0-1 B', '3: C 1-0 D'], ONE_LEG)));
  await openView(page, 'What if');
  await goTo(page, 'See how it ended');
  await expect(ranges(page)).toHaveText(['1B Champions1st', '2A Safe2nd', '3C Safe3rd', '4D Relegated4th']);
  await expectAccessible(page);
});

test('without all the fixtures there is no outlook, and the secretary is shown the ways to one', async ({
  page,
  site,
}) => {
  await keepAsOwn(page, site, { ...beforeLastRound, rules: { ...beforeLastRound.rules, legs: 2 } });
  await openView(page, 'Outlook');
  await expect(page.getByText('With 4 clubs meeting twice, the season has 12 matches')).toBeVisible();
  await expect(page.locator('.certainty')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Add the fixtures').click();
  await expect(sheet(page).getByRole('heading')).toHaveText('Fixtures');
  await button(page, 'Close').click();

  await button(page, 'Set how often each pair meets').click();
  await page.getByLabel('Each pair meets').selectOption('1');
  await button(page, 'Save').click();
  await expect(ranges(page)).toHaveCount(4);
});

test('an end that could not be proved is marked', async ({ page, site }) => {
  // One of the rare seasons in which the search runs out of steps.
  await page.goto(`${linkTo(site, afterRound(generatedSeason(24, 41), 30))}/season/outlook`);
  await expect(page.getByText('a limit that could not be proved')).toBeVisible();
  const marked = ranges(page).filter({ hasText: '?' });
  await expect(marked).toHaveText([/Clube 8.*1st to 21st\?$/, /Clube 15.*1st\? to 24th$/]);
  await expect(marked.locator('.loose-worst')).toBeVisible();
  await expectAccessible(page);
});

test.describe('where the worker cannot load', () => {
  test.use({ serviceWorkers: 'block' });

  test('the outlook still comes', async ({ context, page, site }) => {
    await context.route('**/outlook.worker*', (request) => request.abort());
    await page.goto(`${linkTo(site, beforeLastRound)}/season/outlook`);
    await expect(ranges(page)).toHaveCount(4);
  });
});

test("a club's page has its calendar", async ({ page, site }) => {
  await page.goto(linkTo(site, seasonAfter(5)));
  await goTo(page, /^Clube 3\b/);
  const { name, bytes } = await download(page, button(page, 'Add to a calendar'));
  expect([name, bytes.toString().match(/BEGIN:VEVENT/g).length]).toEqual(['Clube 3.ics', 18]);
});

test('tried results move the table and say what they would settle, and nothing is saved', async ({
  page,
  site,
}) => {
  await keepAsOwn(page, site, beforeLastRound);
  const before = await stored(page);
  await openView(page, 'What if');
  await button(page, 'B wins').click();
  await expectRows(page, ['1 B 3 3–0 9', '2 A 3 2–1 6']);
  await expect(page.locator('.would-settle p')).toHaveText(['B Champions']);
  await goalsOf(page, 'C').click();
  await page.keyboard.type('x');
  await expect(page.getByRole('alert')).toContainText('Goals must be a whole number');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('04');
  await expectRows(page, ['1 B 3 3–0 9', '2 A 3 2–1 6', '3 D 3 4–2 3', '4 C 3 0–6 0']);
  await expect(button(page, 'D wins')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);

  await goTo(page, 'Table');
  await expectRows(page, ['1 A 2 2 0 0 2–0 6']);
  expect(await stored(page)).toEqual(before);
  await openView(page, 'What if');
  await button(page, 'Clear 2 results').click();
  await expectRows(page, ['1 A 2 2–0 6']);
});

test('on the smallest phone, a tried match and its club in the table are in view together', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${linkTo(site, seasonAfter(29, 18))}/season/what-if`);
  const dock = page.getByRole('form', { name: 'Results to try' });
  await expect(dock.getByRole('listitem')).toHaveCount(9);
  for (const match of await dock.getByRole('listitem').all()) {
    await match.getByRole('button').first().click();
    const [higher] = (await page.locator('.what-if [role=status]').textContent()).split(':');
    const row = await standings(page).getByText(higher, { exact: true }).boundingBox();
    expect(row.y).toBeGreaterThanOrEqual(0);
    expect(row.y + row.height).toBeLessThanOrEqual((await dock.boundingBox()).y);
    await expect(match).toBeInViewport({ ratio: 0.9 });
  }
});

test('results tried on a link outlive a visit to another part', async ({ page, site }) => {
  await page.goto(`${linkTo(site, beforeLastRound)}/season/what-if`);
  await goalsOf(page, 'A').fill('3');
  await goTo(page, 'Settings');
  await expect(button(page, 'Download backup')).toBeVisible();
  await page.goBack();
  await expect(goalsOf(page, 'A')).toHaveValue('3');
});
