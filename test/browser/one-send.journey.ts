import { download, expect, expectAccessible, test } from './journey';
import { button, goalsOf, keepAsOwn, sheet, standings } from './league';
import { linkBox, openShareSheet, recordSharing, seasonAfter, shareBy, shared } from './sharing';

test.use({ hasTouch: true });

const TEAMS = ['Seniores', 'Sub-19', 'Sub-15', 'Sub-13'];
const steps = (page) => page.getByRole('region', { name: 'Next steps' });

/** Opens the app on the Sunday of round 3, and from then on counts every tap but those on the goals' keys. */
async function openOnSunday(page, site, names) {
  await recordSharing(page);
  await page.clock.setFixedTime('2026-09-20T19:00:00');
  // The app opens on the league changed last.
  const leagues = names.map((name, index) => ({
    ...seasonAfter(2, 4),
    id: `team${index}`,
    name,
    changedAt: Date.UTC(2026, 8, 13, 20 - index),
  }));
  const association = { name: 'ACR Vale Sereno', colour: '#0f6b45' };
  await page.addInitScript(() => {
    window.taps = 0;
    addEventListener('pointerdown', ({ target }) => target.closest('.goal-pad') || window.taps++, true);
  });
  await keepAsOwn(page, site, leagues, { association: { schema: 1, revision: 1, data: association } });
}

async function typeAndSave(page) {
  for (const goals of '2110') await button(page.locator('.goal-pad'), goals).tap();
  await button(page, 'Save round').tap();
  await expect(standings(page)).toBeVisible();
}

async function enterFirstTeam(page) {
  await page.getByRole('link', { name: 'Enter round 3' }).tap();
  await page.getByRole('textbox').first().tap();
  await typeAndSave(page);
}

async function lastShared(page) {
  await expect.poll(async () => (await shared(page)).length).toBe(1);
  const [{ text, picture }] = await shared(page);
  return { text, picture, link: text.split('\n').at(-1), taps: await page.evaluate(() => window.taps) };
}

test('one team takes 4 taps from opening the app to the share sheet', async ({ page, site }) => {
  await openOnSunday(page, site, TEAMS.slice(0, 1));
  await expect(standings(page)).toBeVisible();
  await expect(steps(page)).toHaveCount(0);
  await enterFirstTeam(page);
  await button(steps(page), 'Send').tap();
  const { text, picture, link, taps } = await lastShared(page);
  expect(taps).toBe(4);
  expect(picture).toBe('Seniores - Round 3 - Result.png image/png 1080x1350');
  expect(text).toMatch(/Seniores · Round 3\n.*\d–\d.*\n.* place.*\nNext: Sunday 27 September, 15:00/);

  expect((await download(page, button(steps(page), 'Download table file'))).name).toBe('tabela.dat');
  expect((await download(page, button(steps(page), 'Download results log'))).name).toBe('resultados.txt');
  await expectAccessible(page);
  await button(page, 'Undo last change').tap();
  await expect(steps(page)).toHaveCount(0);

  await page.goto(link);
  await expect(page.getByText('after round 3')).toBeVisible();
});

test('four teams take 10 taps, and go in one picture, link and calendar', async ({ browser, page, site }) => {
  await openOnSunday(page, site, TEAMS);
  await enterFirstTeam(page);
  for (const team of TEAMS.slice(1)) {
    await button(steps(page), `Next team: ${team}`).tap();
    await expect(page.getByRole('textbox').first()).toBeFocused();
    await typeAndSave(page);
  }
  await button(steps(page), 'Send the weekend').tap();
  const { text, picture, link, taps } = await lastShared(page);
  expect(taps).toBe(10);
  expect(picture).toMatch(/The weekend - 2026-09-20\.png image\/png 1080x1350$/);
  expect(text.match(/^\*.*(?=:\* .*\d–\d)/gm)).toEqual(TEAMS.map((team) => `*${team}`));

  const member = await browser.newPage();
  await member.goto(link);
  for (const team of TEAMS) await expect(button(member, team)).toBeVisible();
  await member.close();

  await page.goto(`${site.url}#/association`);
  await button(page, 'Send the weekend').tap();
  await sheet(page).getByText('Teams: 4 of 4').tap();
  await sheet(page).getByRole('checkbox', { name: 'Sub-15' }).uncheck();
  await expect(sheet(page).getByRole('img')).toHaveAccessibleName(/Seniores: .*Sub-19: [^:]*Sub-13: /);
  expect((await linkBox(page).inputValue()).length).toBeLessThan(link.length);
  await expectAccessible(page);
  const { bytes } = await download(page, sheet(page).getByText('Add to a calendar'));
  expect(bytes.toString().match(/^UID:.*/gm)).toHaveLength(3 * 6);
});

test('a late match is what is sent, and an open sheet follows another tab', async ({
  context,
  page,
  site,
}) => {
  await recordSharing(page);
  await page.clock.setFixedTime('2026-09-23T22:00:00');
  const league = seasonAfter(3, 4);
  const late = league.matches.find(({ round, home, away }) => round === 1 && [home, away].includes(2));
  const matches = league.matches.map((match) =>
    match === late ? { ...match, status: 'postponed', score: null } : match,
  );
  await keepAsOwn(page, site, { ...league, matches });
  const enter = async (tab, goals) => {
    await tab.goto(`${site.url}#/league/rounds?round=1`);
    await goalsOf(tab, `Clube ${late.home + 1}`).click();
    await tab.keyboard.type(goals);
    await button(tab, 'Save round').click();
    await expect(standings(tab)).toBeVisible();
  };
  await enter(page, '76');
  await button(steps(page), 'Send').tap();
  expect((await lastShared(page)).text).toContain('7–6');
  await expectAccessible(page);
  await button(page, 'Today').tap();
  await expect(page.getByRole('region', { name: 'Our club' })).toContainText('7–6');

  await openShareSheet(page);
  await shareBy(page, 'Picture');
  await enter(await context.newPage(), '86');
  await expect(sheet(page).getByRole('img', { name: /8–6/ })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(page.locator('.our-club')).toContainText('8–6');
  await expect(async () => {
    await button(sheet(page), 'Send').tap();
    expect((await shared(page)).at(-1).text).toContain('8–6');
  }).toPass();
});
