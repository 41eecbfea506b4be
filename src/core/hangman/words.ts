export const WORD_LIMITS = { shortest: 2, longest: 40, clue: 80 };

export type WordProblem = 'short' | 'long' | 'characters';

/** Why a tidy text cannot be a secret word: every letter needs a key, and the rest is shown from the start. */
export function wordProblem(word: string): WordProblem | null {
  if (word.length > WORD_LIMITS.longest) return 'long';
  const letters = word.replace(/[ '’-]/g, '');
  // An accent left on its own has no letter to be revealed with.
  if (/\p{M}/u.test(letters) || /[^a-zA-Z\p{M}]/u.test(letters.normalize('NFD'))) return 'characters';
  return letters.length < WORD_LIMITS.shortest ? 'short' : null;
}
