import { drawCup } from '../../src/core/league/cup/draw';
import { roundInPlay, scheduleRound } from '../../src/core/league/cup/rounds';
import { download, expect, expectAccessible, test } from './journey';
import { button, goalsOf, goTo, keepAsOwn, sheet, smallLeague, toast } from './league';
import {
  linkBox,
  linkTo,
  openShareSheet,
  recordSharing,
  scan,
  seasonAfter,
  shareBy,
  shared,
} from './sharing';

test.use({ deviceScaleFactor: 2 });

async function share(page, site, league) {
  await page.goto(linkTo(site, league));
  await openShareSheet(page);
}

test('the link of a finished season of 18 clubs is short, and its QR code reads back', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await share(page, site, seasonAfter(34, 18));
  const link = await linkBox(page).inputValue();
  expect(link).toBe(page.url());
  expect(link.length).toBeLessThanOrEqual(1_500);
  await shareBy(page, 'QR code');
  expect(await scan(page.getByRole('img', { name: 'QR code' }))).toBe(link);
  await expectAccessible(page);
});

test("the link, the text and the picture go to the device's share sheet", async ({ page, site }) => {
  await recordSharing(page);
  await share(page, site, seasonAfter(5));
  await button(page, 'Send link').click();
  await shareBy(page, 'Text');
  await shareBy(page, 'Picture');
  await page.getByRole('radio', { name: 'Table' }).check();
  await page.getByRole('radio', { name: 'Story' }).check();
  await button(sheet(page), 'Send').click();
  await expect
    .poll(() => shared(page))
    .toEqual([
      { text: `Campeonato Distrital · after round 5 of 18\n${page.url()}` },
      { text: expect.stringMatching(/Results of round 5.*\*Standings\*\n1st Clube.*Next: round 6/s) },
      {
        text: expect.stringMatching(/^\*Standings\*.*#\/view\//s),
        picture: 'Campeonato Distrital - after round 5 - Standings.png image/png 1080x1920',
      },
    ]);
});

test('a share sheet that takes no files gets the words, and the picture is offered', async ({
  page,
  site,
}) => {
  await recordSharing(page, { takesFiles: false });
  await share(page, site, seasonAfter(5));
  await button(page, 'Send').click();
  await expect(toast(page)).toContainText('took only the text');
  expect(await shared(page)).toEqual([{ text: expect.stringContaining(page.url()) }]);
  expect((await download(page, button(toast(page), 'Download'))).name).toMatch(/Result\.png$/);
});

test('without a share sheet, text is copied and the picture is downloaded', async ({
  context,
  page,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await share(page, site, seasonAfter(5));
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await clipboard()).toBe(page.url());
  await shareBy(page, 'Text');
  await expect(toast(page)).toContainText('Copied');
  expect(await clipboard()).toContain('*Standings*');

  await openShareSheet(page);
  await shareBy(page, 'Picture');
  await expect(sheet(page).getByRole('img')).toHaveJSProperty('naturalWidth', 1080);
  await expectAccessible(page);
  const { bytes } = await download(page, button(sheet(page), 'Send'));
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  await expect(toast(page)).toContainText('copied its caption');
  expect(await clipboard()).toContain(page.url());

  // The second time is as in a Firefox that has no ClipboardItem.
  for (const _ of [1, 2]) {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await openShareSheet(page);
    await shareBy(page, 'Copy as a table');
    await expect(toast(page)).toContainText('Paste it into the page');
    expect(await clipboard()).toContain('#\tClub\tP\tW');
    const html = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      delete window.ClipboardItem;
      return (await item.getType('text/html')).text();
    });
    expect(html.match(/<tr/g)).toHaveLength(11);
  }
});

test('without a clipboard either, the link and the text are left selected', async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const selected = () => page.evaluate(() => getSelection().toString());
  await share(page, site, seasonAfter(5));
  await button(page, 'Copy').click();
  await expect(sheet(page)).toContainText('The link is selected');
  expect(await selected()).toBe(page.url());
  await shareBy(page, 'Text');
  await expect.poll(selected).toContain('*Standings*');
});

for (const clubs of [10, 18, 24]) {
  test(`the print of ${clubs} clubs is one A4 page, dark on white from the dark theme`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => {
      window.print = () => document.body.setAttribute('data-printed', 'yes');
    });
    await page.emulateMedia({ colorScheme: 'dark' });
    await share(page, site, seasonAfter(clubs, clubs));
    await shareBy(page, 'Print');
    await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');

    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(pdf.match(/\/MediaBox \[.*?\]/g)).toEqual([expect.stringMatching(/\[0 0 59[45]\S* 84[12]\S*\]/)]);
    await page.setViewportSize({ width: 794, height: 1123 });
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('row')).toHaveCount(clubs + 1);
    await expect(page.getByRole('listitem')).toHaveCount(clubs);
    await expect(page.getByRole('heading', { level: 2 })).toHaveText([
      `Results of round ${clubs}`,
      `Next: round ${clubs + 1}`,
    ]);
    await expect(page.getByRole('table')).toHaveCSS('color', 'rgb(22, 33, 62)');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    expect(await scan(page.getByRole('img', { name: 'QR code' }))).toBe(page.url());

    await page.emulateMedia({ media: 'screen' });
    await button(page, 'Close').click();
    await expect(page.locator('.poster')).toHaveCount(0);
  });
}

test('a cup of 32 prints its whole bracket on one page, and its calendar has the drawn match', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    window.print = () => document.body.setAttribute('data-printed', 'yes');
  });
  const plan = { order: 'listed', groups: null, isDrawnAfresh: false };
  const drawn = drawCup(seasonAfter(0, 32), plan, () => 0);
  await share(
    page,
    site,
    scheduleRound(drawn, roundInPlay(drawn), { date: '2026-12-13', time: '15:00', ground: null }),
  );
  await shareBy(page, 'Print');
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/\/MediaBox/g)).toHaveLength(1);
  await expect(page.locator('.poster .tie')).toHaveCount(31);
  await shareBy(page, 'Add to a calendar');
  const { bytes } = await download(page, button(page, 'Download calendar file'));
  expect(bytes.toString().match(/^SUMMARY.*/gm)).toEqual(['SUMMARY:Clube 3 – Clube 4']);
});

test("a club's calendar starts at 15:00 in summer and in winter, in the zone chosen", async ({
  page,
  site,
}) => {
  await keepAsOwn(page, site, seasonAfter(5));
  await openShareSheet(page);
  await shareBy(page, 'Add to a calendar');
  await button(page, 'Change the time zone').click();
  await page.getByLabel('Time zone').selectOption('Azores (Atlantic)');
  await page.getByLabel('Club', { exact: true }).selectOption('Clube 7');
  await expect(sheet(page)).toContainText('18 matches with a date');
  await expectAccessible(page);
  const { name, bytes } = await download(page, button(page, 'Download calendar file'));
  expect(name).toBe('Clube 7 · Campeonato Distrital.ics');
  const starts = bytes.toString().match(/^DTSTART;.*$/gm);
  expect([starts.length, starts[0], starts[17]]).toEqual([
    18,
    'DTSTART;TZID=Atlantic/Azores:20260906T150000',
    'DTSTART;TZID=Atlantic/Azores:20270103T150000',
  ]);
});

test('the sheet warns of a round typed but not saved, and of matches without dates', async ({
  page,
  site,
}) => {
  await smallLeague(page, site);
  await goTo(page, 'Rounds');
  await goalsOf(page, 'Foz').fill('2');
  await goTo(page, 'Table');
  await openShareSheet(page);
  await expect(sheet(page).getByRole('alert')).toContainText('Round 1 is typed but not saved yet');
  await expectAccessible(page);
  await shareBy(page, 'Add to a calendar');
  await expect(sheet(page)).toContainText('None of this club’s matches has a date yet');
  await expect(button(page, 'Download calendar file')).toBeDisabled();
});
