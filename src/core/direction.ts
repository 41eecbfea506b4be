const LETTER = '\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc';
const WORD = `[${LETTER}][${LETTER}\u200c]*`;
const RUN = new RegExp(`\u2067?(${WORD}(?:(?:[ '"’-]|\\. ?)${WORD})*)\u2069?`, 'g');

const ANY_LETTER = new RegExp(`[${LETTER}]`);

export function hasRightToLeft(text: string): boolean {
  return ANY_LETTER.test(text);
}

/**
 * Fences off each run of Arabic or Hebrew with invisible marks. Unfenced, two such names swap places and take the score
 * between them along, so the loser reads as the winner.
 */
export function isolateRightToLeft(text: string): string {
  return text.replace(RUN, '\u2067$1\u2069');
}
