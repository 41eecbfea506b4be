import { aimsOf } from '../../src/core/league/chances/aims';
import { chanceOf } from '../../src/core/league/chances/chances';
import { estimateChances } from '../../src/core/league/chances/estimate';
import { computeOutlook } from '../../src/core/league/outlook/outlook';
import { computeTable } from '../../src/core/league/table';
import { percent } from '../../src/ui/league/season/outlook/percent';
import { leagueOf } from '../core/league/build';
import { afterRound, generatedSeason } from '../generated-season';
import { download, expect, expectAccessible, goOffline, test } from './journey';
import { button, expectRows, goalsOf, goTo, keepAsOwn, sheet } from './league';
import { linkTo, seasonAfter, stored } from './sharing';

const ONE_LEG = { rules: { legs: 1 }, zones: { promoted: 1, relegated: 1 }, ourClub: 1, changedAt: 1 };
const TWO_ROUNDS = ['1: A 1-0 C', '1: B 1-0 D', '2: A 1-0 D', '2: B 1-0 C'];
const beforeLastRound = leagueOf('ABCD', [...TWO_ROUNDS, '3: A - B', '3: C - D'], ONE_LEG);

const rows = (page) => page.locator('.prospects tbody tr');
const ours = (page) => page.locator('.our-outlook');
const untilWorkedOut = (page) =>
  expect(page.locator('.prospects table')).toHaveAttribute('aria-busy', 'false');

/** Each row as a phone shows it: position, club, badge, points, and the chance or the places. */
async function expectOutlook(page, expected) {
  const shown = async () => (await rows(page).allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());
  await expect.poll(shown).toEqual(expected);
}

test('the outlook is worked out in a worker, offline too, with a badge only when certain @installed', async ({
  page,
  site,
}) => {
  await page.goto(linkTo(site, beforeLastRound));
  await goOffline(page, site);
  await Promise.all([page.waitForEvent('worker'), goTo(page, 'Season')]);
  await expectOutlook(page, [
    '1 A Safe 6 1st to 2nd',
    '1 B Safe 6 1st to 2nd',
    '3 C 0 3rd to 4th',
    '3 D 0 3rd to 4th',
  ]);
  await expect(ours(page)).toContainText('Can still win the league. 1 match left: at most 9 points');
  await expect(page.getByText('Each club’s chances appear after round 5.')).toBeVisible();
  await expect(page.getByText('%')).toHaveCount(0);
  await expectAccessible(page);

  await goTo(page, 'D');
  await expect(page.locator('.club-reach')).toContainText('Can still finish from 3rd to 4th');
  await expect(page.locator('.club-reach')).toContainText('Not safe yet.');
  await expectAccessible(page);
});

test('the chances are the same as in Node, and follow a tried result', async ({ page, site }) => {
  const third = computeTable(seasonAfter(9)).rows[2];
  const league = { ...seasonAfter(9), ourClub: third.club };
  const { clubs, stakes } = estimateChances(league, computeOutlook(league));
  const [, promotion] = aimsOf(league);
  const goingUp = (prospect) => percent(chanceOf(prospect, promotion));
  await page.goto(`${linkTo(site, league)}/season/outlook`);
  await button(page, 'Going up').click();
  await expect(rows(page).locator('.chance')).toHaveText([...clubs.values()].map(goingUp));
  await expect(ours(page)).toContainText(`${goingUp(clubs.get(league.ourClub))} to go up`);
  await expect(ours(page).locator('dd')).toHaveText(stakes.results.map(({ prospect }) => goingUp(prospect)));
  await expectAccessible(page);

  const before = await ours(page).locator('.headline').textContent();
  await goTo(page, 'What if');
  await button(page, `${third.name} wins`).click();
  await expect(ours(page).locator('.headline')).not.toHaveText(before);
  await untilWorkedOut(page);
  await expectAccessible(page);

  await page.locator('.prospects .ours a').click();
  await expect(page.locator('.aim-chances dd').nth(1)).toHaveText(goingUp(clubs.get(league.ourClub)));
  await expect(page.getByRole('list', { name: 'Chance of each place' })).toBeVisible();
  await expectAccessible(page);
});

test('a finished season has its champions and nothing left to try', async ({ page, site }) => {
  const finished = leagueOf('ABCD', [...TWO_ROUNDS, '3: A 0-1 B', '3: C 1-0 D'], ONE_LEG);
  await page.goto(`${linkTo(site, finished)}/season/what-if`);
  await expectOutlook(page, [
    '1 B Champions 9 1st',
    '2 A Safe 6 2nd',
    '3 C Safe 3 3rd',
    '4 D Relegated 0 4th',
  ]);
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expectAccessible(page);
});

test('without all the fixtures there is no outlook, and the secretary is shown the ways to one', async ({
  page,
  site,
}) => {
  await keepAsOwn(page, site, { ...beforeLastRound, rules: { ...beforeLastRound.rules, legs: 2 } });
  await goTo(page, 'Season');
  await expect(page.getByText('With 4 clubs meeting twice, the season has 12 matches')).toBeVisible();
  await expect(page.locator('.certainty')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Add the fixtures').click();
  await expect(sheet(page).getByRole('heading')).toHaveText('Fixtures');
  await button(page, 'Close').click();

  await button(page, 'Set how often each pair meets').click();
  await page.getByLabel('Each pair meets').selectOption('1');
  await button(page, 'Save').click();
  await expect(rows(page)).toHaveCount(4);
});

test('an end that could not be proved is marked', async ({ page, site }) => {
  // One of the rare seasons in which the search runs out of steps.
  await page.goto(`${linkTo(site, afterRound(generatedSeason(24, 41), 30))}/season/outlook`);
  await button(page, 'Places').click();
  await expect(page.getByText('a limit that could not be proved')).toBeVisible();
  const marked = rows(page).filter({ hasText: '?' });
  await expect(marked).toHaveText([/Clube 8.*1st to 21st\?$/, /Clube 15.*1st\? to 24th$/]);
  await untilWorkedOut(page);
  await expect(marked.locator('.loose-worst')).toBeVisible();
  await expectAccessible(page);
});

test.describe('where the worker cannot load', () => {
  test('the outlook still comes', async ({ context, page, site }) => {
    await context.route('**/outlook.worker*', (request) => request.abort());
    await page.goto(`${linkTo(site, beforeLastRound)}/season/outlook`);
    await expect(rows(page)).toHaveCount(4);
  });
});

test("a club's page has its calendar", async ({ page, site }) => {
  await page.goto(linkTo(site, seasonAfter(5)));
  await goTo(page, /^Clube 3\b/);
  const { name, bytes } = await download(page, button(page, 'Add to a calendar'));
  expect([name, bytes.toString().match(/BEGIN:VEVENT/g).length]).toEqual([
    'Clube 3 · Campeonato Distrital.ics',
    18,
  ]);
});

test('tried results move the table and show what they would settle, and nothing is saved', async ({
  page,
  site,
}) => {
  await keepAsOwn(page, site, beforeLastRound);
  const before = await stored(page);
  await goTo(page, 'Season');
  await goTo(page, 'What if');
  await button(page, 'B wins').click();
  await expectOutlook(page, [
    '1 B Champions 9 1st',
    '2 A Safe 6 2nd',
    '3 C 0 3rd to 4th',
    '3 D 0 3rd to 4th',
  ]);
  await expect(page.getByText('With 1 tried result. Nothing is saved.')).toBeVisible();
  await goalsOf(page, 'C').click();
  await page.keyboard.type('x');
  await expect(page.getByRole('alert')).toContainText('Goals must be a whole number');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('04');
  await expectOutlook(page, [
    '1 B Champions 9 1st',
    '2 A Safe 6 2nd',
    '3 D Safe 3 3rd',
    '4 C Relegated 0 4th',
  ]);
  await expect(button(page, 'D wins')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);

  await goTo(page, 'Stop trying results');
  await expect(rows(page).first()).toContainText('A Safe');
  await goTo(page, 'Table');
  await expectRows(page, ['1 A 2 2 0 0 2–0 6']);
  expect(await stored(page)).toEqual(before);
  await goTo(page, 'Season');
  await goTo(page, 'What if');
  await button(page, 'Clear 2 results').click();
  await expect(rows(page).first()).toContainText('A Safe');
});

test('on the smallest phone, a tried match and its club in the table are in view together', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${linkTo(site, seasonAfter(29, 18))}/season/what-if`);
  const dock = page.getByRole('form', { name: 'Results to try' });
  await expect(dock.getByRole('listitem')).toHaveCount(9);
  await untilWorkedOut(page);
  for (const match of await dock.getByRole('listitem').all()) {
    await match.getByRole('button').first().click();
    const [higher] = (await page.locator('.outlook [role=status]').textContent()).split(':');
    const row = await rows(page).getByText(higher, { exact: true }).boundingBox();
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
