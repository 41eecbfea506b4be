import { dailyNumber, numberFor } from '../../src/core/hangman/numbers';
import { withOtherNames } from '../../src/core/hangman/players';
import { FRUITS, FRUTAS, lettersFor } from '../fruits';
import { doubleTextSize, expectBoard, playAs, secretOf, tapLetters, win } from './arcade';
import { expect, expectAccessible, goOffline, test } from './journey';
import { button } from './league';
import { stored } from './sharing';

const word = (page) => page.getByTestId('word');
const lives = (page, left) => page.getByRole('img', { name: new RegExp(`^${left} li\\w+ left`) });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const CHERRY = '#/hangman?game=42';

test('a child wins and loses offline, and keeps the points under a name given afterwards @installed', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/hangman`);
  await goOffline(page, site);
  await page.reload();
  await expect(word(page)).toHaveText(/^_+$/);
  await expectAccessible(page);
  const first = await win(page);
  await expect(page.getByRole('heading', { name: 'Perfect!' })).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByText(/^Game \d+ · 1 win with no name$/)).toBeVisible();
  await button(page, 'Keep my 100 points').click();
  await expectAccessible(page);
  await page.getByLabel('Your name').fill('Inês');
  await page.keyboard.press('Enter');
  await expect(page.getByText('+100 points for Inês')).toBeVisible();

  await button(page, 'Another fruit').click();
  const second = await secretOf(page);
  const wrong = lettersFor(second).wrong.slice(0, 6);
  for (const [index, letter] of wrong.entries()) {
    await button(page, letter).click();
    await expect(page.locator('.body-part')).toHaveCount(index + 1);
    if (index === 2) await page.reload();
    await expect(lives(page, 5 - index)).toBeVisible();
  }
  await expect(word(page)).toHaveText(second);
  await expect(page.getByText(`Wrong letters: ${wrong.join(' ')}`)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Not this time' })).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Album').click();
  const stickers = withOtherNames([first], FRUTAS);
  await expect(page.getByRole('listitem')).toHaveText(
    FRUTAS.slice(0, 60).filter((fruit) => stickers.has(fruit)),
  );
  await expectAccessible(page);
  await link(page, 'Play').click();
  await button(page, 'English').click();
  await expect(button(page, 'English')).toHaveAttribute('aria-pressed', 'true');
  expect(FRUITS).toContain(await win(page));
  await link(page, 'Scores').click();
  await expectBoard(page, ['1 The Best Ever 1,000,000', '2 Inês 200']);
});

test('by keyboard alone, with each result spoken and stray keys free', async ({ page, site }) => {
  await page.goto(site.url + CHERRY);
  const spoken = page.getByRole('main').getByRole('status');
  await expect(word(page)).toHaveText('______');
  await page.evaluate(() => {
    for (const press of [
      { key: 'r', ctrlKey: true },
      { key: 'x', metaKey: true },
      { key: 'Dead' },
      { key: 'é' },
    ]) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true }));
    }
  });
  await expect(spoken).toHaveText(
    'E: right, 2 times. 6 letters: blank, E, blank, E, blank, blank. 6 lives left.',
  );
  await page.keyboard.type('7e');
  await expect(spoken).toHaveText('You have already tried E.');
  await button(page, 'Z').press('Enter');
  await expect(spoken).toHaveText(/^Z: wrong\..* 5 lives left\.$/);
  await expect(button(page, 'Z')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(word(page)).toHaveText('ce_e__');
  await expect(page.getByText('70 points')).toBeVisible();
  await page.keyboard.type('rja');
  await expect(spoken).toHaveText('A: right, 1 time. You won. The word is cereja. 5 lives left.');
  await expect(button(page, 'Another fruit')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Hard')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(button(page, 'A')).toBeFocused();
});

test('a challenge keeps the game in progress, and pays once in two tabs and a replay', async ({
  page,
  context,
  site,
}) => {
  await page.goto(`${site.url}#/hangman`);
  await playAs(page, 'Rui');
  const inProgress = await secretOf(page);
  await tapLetters(page, lettersFor(inProgress).wrong.slice(0, 2));
  await expect(lives(page, 4)).toBeVisible();

  await page.goto(site.url + CHERRY);
  const other = await context.newPage();
  await other.goto(site.url + CHERRY);
  await tapLetters(page, 'CER');
  await tapLetters(other, 'JA');
  for (const tab of [page, other]) await expect(tab.getByText('+100 points for Rui')).toBeVisible();
  await other.reload();
  await expect(other.getByText('+100 points for Rui')).toBeVisible();
  await button(other, 'More').click();
  await button(other, 'Play this game again').click();
  await win(other);
  await expect(other.getByText('This game was played before')).toBeVisible();
  await link(other, 'Scores').click();
  await expectBoard(other, ['1 The Best Ever 1,000,000', '2 Rui 100']);

  await link(page, 'Play').click();
  await expect(lives(page, 4)).toBeVisible();
  expect(await secretOf(page)).toBe(inProgress);
  await page.goto(`${site.url}#/hangman?game=banana`);
  await expect(page.getByRole('alert')).toContainText('There is no game with that number');
});

test('the fruit of the day crosses midnight and summer time, and is shared without the word', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.clock.setFixedTime('2026-03-28T23:59:00Z');
  await page.goto(`${site.url}#/hangman/daily`);
  const saturday = await secretOf(page);
  await tapLetters(page, lettersFor(saturday).wrong.slice(0, 1));
  await expect(lives(page, 5)).toBeVisible();
  await page.clock.setFixedTime('2026-03-29T00:01:00Z');
  // A move shows before it is stored, and a read waits behind that write.
  await stored(page);
  await page.reload();
  expect(await win(page)).toBe(saturday);
  await button(page, 'Today’s fruit').click();
  await win(page);

  // Half past midnight in Lisbon, now an hour ahead of UTC.
  await page.clock.setFixedTime('2026-03-29T23:30:00Z');
  await button(page, 'Today’s fruit').click();
  const monday = await win(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    [
      'Hangman · Fruit of the day · 30 March 2026',
      '🟩'.repeat(lettersFor(monday).right.length),
      '❤️'.repeat(6),
      '🔥 3 days in a row',
      'Can you guess it?',
      `${site.url}#/hangman?game=${dailyNumber('2026-03-30', FRUTAS)}`,
    ].join('\n'),
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, '3 days in a row').click();
  await expect(page.getByRole('definition').first()).toHaveText('3');
  await expectAccessible(page);
});

test('a game’s link is copied where there is no share sheet', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site.url}#/hangman`);
  await button(page, 'More').click();
  await button(page, 'Play by number').click();
  await page.getByLabel('Game number').fill('42');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Game 42', { exact: true })).toBeVisible();
  await button(page, 'More').click();
  await expectAccessible(page);
  await button(page, 'Challenge a friend to this game').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Hangman · Game 42\nCan you guess it?\n${site.url}${CHERRY}`,
  );
});

test('two players: typing the secret guesses nothing, and a win earns nothing', async ({ page, site }) => {
  await page.goto(`${site.url}#/hangman/duel`);
  await page.getByLabel('Secret word').pressSequentially('R2D2\n');
  await expect(page.getByRole('alert')).toContainText('Use only the letters');
  await expectAccessible(page);
  await page.getByLabel('Secret word').fill('Pão-de-ló doce');
  await page.getByLabel('Clue').fill('<b>bolo</b>');
  await button(page, 'Hide it and start').click();
  await expect(word(page)).toHaveText('___-__-__ ____');
  await expect(page.getByText('Clue: <b>bolo</b>')).toBeVisible();
  await page.keyboard.type('paodelc');
  await expect(page.getByText('This one was just for fun.')).toBeVisible();
  await button(page, 'Swap and play again').click();
  await expect(page.getByLabel('Secret word')).toHaveValue('');
  await expect(page.getByLabel('Secret word')).toBeFocused();
  await page.keyboard.type('bnana\n');
  await button(page, 'Give up').click();
  await expect(page.getByText('The word was “bnana”.')).toBeVisible();
  await expect(page.getByLabel('Secret word')).toBeFocused();
});

test('the tree, sounds and vibration wait to be chosen, and a rare sticker is shown when won', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    window.cues = [];
    navigator.vibrate = () => window.cues.push('buzz');
    OscillatorNode.prototype.start = () => window.cues.push('note');
    OscillatorNode.prototype.stop = () => {};
  });
  const cues = () => page.evaluate(() => window.cues.splice(0));
  await page.goto(`${site.url}#/hangman?game=${numberFor('fruta-do-conde', FRUTAS, 100_000_001)}`);
  await tapLetters(page, 'Z');
  await expect(page.getByRole('img', { name: 'Gallows: 1 of 6 parts drawn' })).toBeVisible();
  expect(await cues()).toEqual([]);
  await button(page, 'More').click();
  await button(page, 'Drawing and sound').click();
  for (const choice of ['a tree that loses its fruit', 'Sounds', 'Vibration'])
    await page.getByLabel(choice).check();
  await expectAccessible(page);
  await page.reload();
  await page.waitForLoadState('networkidle');
  await tapLetters(page, 'Y');
  await expect(page.getByRole('img', { name: 'Tree: 2 of 6 fruits fallen' })).toBeVisible();
  await expect.poll(cues).toEqual(['note', 'note', 'buzz']);

  await win(page);
  await expect(page.getByText('In Portugal: “anona”')).toBeVisible();
  await link(page, 'See your new sticker').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'fruta-do-conde' })).toBeInViewport();
});

for (const locale of ['en-GB', 'pt-PT', 'pt-BR']) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });

    test('the longest fruit, read from the site’s file, fits 320x568 to the end', async ({ page, site }) => {
      site.files.set('frutas.txt', 'melão-de-são-caetano\n');
      await page.goto(`${site.url}#/hangman`);
      const overflow = () =>
        page.evaluate(({ documentElement: box } = document) => [
          box.scrollWidth - innerWidth,
          box.scrollHeight - innerHeight,
        ]);
      await expect(word(page)).toHaveText('_____-__-___-_______');
      await tapLetters(page, 'ZYXWVA');
      await expect(word(page)).toHaveText('___ã_-__-_ã_-_a__a__');
      expect(await overflow()).toEqual([0, 0]);
      await tapLetters(page, 'MELODSCTN');
      await expect(page.getByRole('heading', { level: 2 })).toBeVisible();
      expect(await overflow()).toEqual([0, 0]);
    });
  });
}

test('a game can be won at 200% text size', async ({ page, site }) => {
  await doubleTextSize(page);
  await page.goto(`${site.url}#/hangman`);
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await secretOf(page);
  await expectAccessible(page);
  await win(page);
  await expect(button(page, 'Another fruit')).toBeVisible();
  await expectAccessible(page);
});

test('the keys keep their size while the ending loads', async ({ page, site }) => {
  await page.goto(site.url + CHERRY);
  const before = await page.locator('.keyboard').boundingBox();
  await page.route(/ending.*\.js$/, () => {});
  await tapLetters(page, 'Z');
  await expect(lives(page, 5)).toBeVisible();
  expect(await page.locator('.keyboard').boundingBox()).toEqual(before);
});

test('a double tap costs no life in the next game, and buys one hint', async ({ page, site }) => {
  await page.goto(`${site.url}#/hangman`);
  await win(page);
  await page.locator('.ending .primary').dblclick({ delay: 150 });
  await expect(page.getByText('Pick a letter')).toBeVisible();
  await page.getByRole('button', { name: /^Hint/ }).dblclick({ delay: 150 });
  // A move shows before it is stored, and a read waits behind that write.
  await stored(page);
  await page.reload();
  await expect(page.locator('.stakes')).toHaveText('80 points');
});
