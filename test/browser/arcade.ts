import { wordOf } from '../../src/core/hangman/numbers';
import { FRUITS, FRUTAS, lettersFor } from '../fruits';
import { expect } from './journey';
import { button } from './league';

/** The word of the game on screen, known from its number as any other device would know it. */
export async function secretOf(page) {
  await expect(button(page, 'A')).toBeVisible();
  const number = Number((await page.getByText(/^Game \d+/).textContent()).match(/\d+/));
  return wordOf(number, number < 1e9 ? FRUTAS : FRUITS);
}

export async function tapLetters(page, letters) {
  for (const letter of letters) await button(page, letter).click();
}

export async function win(page) {
  const word = await secretOf(page);
  await tapLetters(page, lettersFor(word).right);
  await expect(page.getByTestId('word')).toHaveText(word);
  return word;
}

export async function playAs(page, name) {
  await button(page, 'Who is playing?').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'That’s me').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Each row as "rank name score". */
export function expectBoard(page, rows) {
  const shown = async () =>
    (await page.locator('tbody tr').allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
  return expect.poll(shown).toEqual(rows);
}

/** Sets the text size as a browser's settings do, which media queries follow too. */
export async function doubleTextSize(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
}
