import { makeTeamsFile, parseTeamsFile } from '../../src/formats/league/file';
import { makeTeamsLink } from '../../src/formats/league/link/link';
import { ASSOCIATION, TEAMS } from '../teams';
import { download, expect, expectAccessible, test } from './journey';
import { button, downloadFile, goTo, openFile, sheet, smallLeague, standings, toast } from './league';
import { kept, linkBox, openShareSheet } from './sharing';

const teams = { association: ASSOCIATION, leagues: TEAMS };
const title = (page) => page.getByRole('heading', { level: 1 });
const teamNames = (page) => page.locator('.team-cards h2');
const ALL = ['Seniores', 'Sub-19', 'Sub-13', 'Veteranos'];

test.use({ viewport: { width: 360, height: 740 } });
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date('2026-12-13T19:00Z')));

test('one link gives a member every team, their weekend and their agenda', async ({ page, site }) => {
  await page.goto(`${site.url}#/view/${makeTeamsLink(teams)}`);
  await expect(page.getByRole('region', { name: 'Our club' })).toBeInViewport({ ratio: 1 });
  await button(page, 'Seniores').click();
  await sheet(page)
    .getByRole('button', { name: /^Sub-13/ })
    .click();
  await expect(title(page)).toHaveText('Sub-13');
  await page.reload();
  await button(page, 'Sub-13').click();
  await sheet(page)
    .getByRole('link', { name: /^All our teams/ })
    .click();
  await expect(teamNames(page)).toHaveText(ALL);
  await expect(page.locator('.team-cards > li').nth(1)).toContainText(/1st of 10.*Estrela do Pomar home 1–3/);
  await expectAccessible(page);

  await page.goto(`${site.url}#/association/agenda`);
  await expect(page.locator('.agenda section').nth(1)).toContainText(/19 December10:30 Sub-13.*17:00 Sub-19/);
  await expectAccessible(page);
  const { bytes } = await download(page, button(page, 'Add to calendar'));
  expect(String(bytes).match(/BEGIN:VEVENT/g)).toHaveLength(4 * 18);
});

const names = [19, 17, 15, 13, 11, 9, 7].map((age) => `Sub-${age}`);

function linkOfMany(site) {
  const leagues = names.map((name, team) => ({ ...TEAMS[0], id: `team${team}`, name }));
  return `${site.url}#/view/${makeTeamsLink({ association: ASSOCIATION, leagues })}`;
}

/** Keeps `afterPaint` waiting, and so a link's later teams unread. */
function neverPaint(page) {
  return page.addInitScript(() => {
    const later = setTimeout;
    window.requestAnimationFrame = () => 0;
    window.setTimeout = (run, ms) => ms === 1_000 || later(run, ms);
  });
}

test('a link of many teams shows, remembers and keeps them all', async ({ page, site }) => {
  const link = linkOfMany(site);
  await page.goto(`${link}/association`);
  await expect(teamNames(page)).toHaveText(names);
  await expect(page.locator('.loading')).toHaveCount(0);

  // The address of a later team never shows the first one meanwhile.
  await page.addInitScript(() => {
    window.titles = new Set();
    const note = () => window.titles.add(document.querySelector('h1')?.textContent);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`${link}-7`);
  await page.reload();
  await expect(title(page)).toHaveText('Sub-7');
  expect(await page.evaluate(() => [...window.titles].filter(Boolean))).toEqual(['Sub-7']);

  await page.goto(`${site.url}#/association`);
  await expect(teamNames(page)).toHaveText(names);
  await page.goto(link);
  await page.reload();
  await button(page, 'Keep a copy').click();
  await expect(toast(page)).toBeVisible();
  expect(await kept(page)).toHaveLength(names.length);
});

test('a tap that comes before a link’s later teams are read keeps them too', async ({ page, site }) => {
  await neverPaint(page);
  await page.goto(linkOfMany(site));
  await expect(page.locator('.download')).toHaveText('One moment…');
  await button(page, 'Keep a copy').tap();
  await expect(toast(page)).toBeVisible();
  expect(await kept(page)).toHaveLength(names.length);
});

test('a link’s agenda waits for all its teams', async ({ page, site }) => {
  await neverPaint(page);
  await page.goto(`${linkOfMany(site)}/association/agenda`);
  await expect(page.locator('.download')).toHaveText('One moment…');
  await expect(title(page)).toHaveCount(0);
  await page.touchscreen.tap(180, 300);
  await expect(page.getByText('Sub-7').first()).toBeVisible();
});

test('the short address of one of the site’s teams opens on that team', async ({ browser, page, site }) => {
  site.files.set('publicada.liga', makeTeamsFile(teams));
  await page.goto(site.url);
  await button(page, 'Seniores').click();
  await sheet(page).getByText('Sub-13').click();
  await openShareSheet(page);
  const member = await browser.newPage();
  await member.goto(await linkBox(page).inputValue());
  await expect(title(member)).toHaveText('Sub-13');
  await expect(member).toHaveURL(`${site.url}#/league`);
  await member.close();
});

test('a file with several teams adds each once', async ({ page, site }) => {
  await page.goto(site.url);
  for (const message of ['4 teams added. Association saved.', 'Nothing changed.']) {
    await openFile(page, { name: 'publicada.liga', bytes: makeTeamsFile(teams) });
    await button(page, 'Import').click();
    await expect(toast(page)).toContainText(message);
    await expect(teamNames(page)).toHaveText(ALL);
  }
  await expect(title(page)).toHaveText(ASSOCIATION.name);
  await button(page, 'Veteranos').click();
  await expect(standings(page)).toBeVisible();
  await expect(title(page)).toHaveText('Veteranos');
});

/** A picture of noise, which no format can shrink. */
function noise(page, width, height) {
  return page.evaluate(
    ([width, height]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pixels = new ImageData(width, height);
      for (let at = 0; at < pixels.data.length; at++)
        pixels.data[at] = (Math.imul(at, at ^ 0x5bd1e995) >>> 13) & 255;
      canvas.getContext('2d').putImageData(pixels, 0, 0);
      return canvas.toDataURL().split(',')[1];
    },
    [width, height],
  );
}

test('a new league asks who we are, and a crest is scaled down and travels in its file', async ({
  page,
  site,
}) => {
  await smallLeague(page, site);
  await expect(title(page).getByRole('button')).toHaveCount(0);
  await button(page, 'Choose').click();
  await sheet(page).getByLabel('Which club is ours?').selectOption('Foz');
  await sheet(page).getByLabel('Association’s name').fill('GD da Foz');
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Our club' })).toContainText('Foz');
  await expect(button(page, 'Skip')).toHaveCount(0);

  await button(page, 'Manage competitions').click();
  await button(page, 'The association').click();
  const choose = (buffer) =>
    page.getByLabel('Choose a crest').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('%PDF-1.7'));
  await expect(page.getByRole('alert')).toContainText('a.png is not a picture');
  await expectAccessible(page);
  await choose(Buffer.from(await noise(page, 640, 480), 'base64'));
  await expect(button(page, 'Remove the crest')).toBeVisible();
  await button(page, 'Save').click();
  const crest = page.locator('.screen-head img');
  await expect.poll(() => crest.evaluate((picture) => picture.naturalWidth)).toBeGreaterThan(100);
  expect(await crest.evaluate((picture) => picture.naturalWidth)).toBeLessThanOrEqual(320);

  const { bytes } = await downloadFile(page, 'league file');
  expect(parseTeamsFile(bytes).value.association).toMatchObject({
    name: 'GD da Foz',
    crest: await crest.getAttribute('src'),
  });
  await goTo(page, 'Table');
  await expect(button(page, 'Skip')).toHaveCount(0);
});
