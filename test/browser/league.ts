// What the league's journeys do again and again, in an English browser.
import { resolve } from 'node:path';
import { LEAGUE_VERSION } from '../../src/formats/league/version';
import { leagueOf, listed } from '../core/league/build';
import { fixturePath } from '../fixture';
import { download, expect } from './journey';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const sheet = (page) => page.getByRole('dialog').last();
export const standings = (page) => page.getByRole('table', { name: 'Standings' });
export const goalsOf = (scope, club) => scope.getByRole('textbox', { name: `Goals of ${club}`, exact: true });
export const goTo = (page, name) => page.getByRole('link', { name, exact: true }).click();
export const toast = (page) => page.locator('.toast');

/** The table's rows as a phone shows them: "1 Foz 2 1 1 0 3–1 4". */
export async function expectRows(page, rows) {
  const shown = async () =>
    (await standings(page).locator('tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());
  await expect.poll(async () => (await shown()).slice(0, rows.length)).toEqual(rows);
}

export async function openFile(page, file) {
  await page.evaluate(() => {
    location.hash = '#/league/files';
  });
  const files =
    typeof file === 'string'
      ? resolve(fixturePath(''), file)
      : { name: file.name, mimeType: 'application/octet-stream', buffer: Buffer.from(file.bytes) };
  await expect(page.locator('.files, .welcome')).toBeVisible();
  await page.getByLabel('Open file').setInputFiles(files);
  await expect(page.getByRole('dialog', { name: /Table|Results|League file|not opened/ })).toBeVisible();
}

export async function confirmImport(page) {
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(standings(page)).toBeVisible();
}

export async function importFile(page, file) {
  await openFile(page, file);
  await confirmImport(page);
}

export function textFile(text) {
  return { name: 'message.txt', bytes: text };
}

export async function downloadFile(page, what) {
  await goTo(page, 'Files');
  return download(page, button(page, `Download ${what}`));
}

export async function fromMenu(page, name) {
  await button(page, 'Manage competitions').click();
  await sheet(page).getByText(name, { exact: true }).click();
}

/** Fills the database when it is first made, before the app's own request to open it. */
export function storeFirst(page, documents) {
  return page.addInitScript((json) => {
    const opening = indexedDB.open('salao');
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('documents');
      for (const [key, document] of Object.entries(JSON.parse(json))) store.put(document, key);
    };
  }, JSON.stringify(documents));
}

/** Opens the site on a device that keeps this league, or these leagues, as its own. */
export async function keepAsOwn(page, site, leagues, otherDocuments = {}) {
  const folder = new URL(site.url).pathname;
  const documents = [leagues].flat().map((league) => {
    const data = { league, role: 'own', savedAt: league.changedAt, deleted: false, folder };
    return [`league:${league.id}`, { schema: LEAGUE_VERSION, revision: 1, data }];
  });
  await storeFirst(page, { ...Object.fromEntries(documents), ...otherDocuments });
  await page.goto(site.url);
  await expect(standings(page)).toBeVisible();
}

/** A league of the clubs in these matches, written as "1: Foz 2-1 Ponte" or "2: Ponte - Foz". */
export function keepMatches(page, site, ...matches) {
  const clubs = [...new Set(listed(...matches).flatMap(({ home, away }) => [home, away]))];
  return keepAsOwn(
    page,
    site,
    leagueOf(clubs, matches, { name: 'League', timeZone: 'Europe/Lisbon', changedAt: 1 }),
  );
}

/** A league of four clubs with its first two rounds drawn. */
export function smallLeague(page, site) {
  return keepMatches(page, site, '1: Foz - Ponte', '1: Monte - Vale', '2: Ponte - Monte', '2: Vale - Foz');
}

/** Types digits into the round that needs results, starting at the given club's box, and saves it. */
export async function enterRound(page, firstClub, digits) {
  await goTo(page, 'Rounds');
  await goalsOf(page, firstClub).click();
  await page.keyboard.type(digits);
  await button(page, 'Save round').click();
  await expect(standings(page)).toBeVisible();
}

/** Two results on top of the default table file. */
export async function playRound13(page) {
  await goTo(page, 'Enter round 13');
  for (const [home, away, digits] of [
    ['GD Eiras', 'Académico Graça', '21'],
    ['FC Alcôrrego', 'UD Ribeirão', '30'],
  ]) {
    await button(page, home).click();
    await button(page, away).click();
    await expect(goalsOf(page, home)).toBeFocused();
    await page.keyboard.type(digits);
  }
  await button(page, 'Save round').click();
  await expectRows(page, AFTER_13);
}

export const AFTER_13 = [
  '1 Juventude de Poço Frio 12 11 1 0 40–6 34',
  '2 FC Alcôrrego 13 9 3 1 28–13 30',
  '3 Académico Graça 13 9 1 3 22–8 28',
];

/** The page listens for drops and pastes only once its first screen is drawn. */
export function untilTakingDrops(page) {
  return page.waitForFunction(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], 'a'));
    return !dispatchEvent(new DragEvent('dragover', { dataTransfer, cancelable: true }));
  });
}
