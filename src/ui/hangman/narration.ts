import { type Game, isHidden, keysOf, LIVES, statusOf, wrongLetters } from '../../core/hangman/game';
import { hangmanText } from '../../i18n/hangman';

/** The word as a screen reader should spell it, since it would pass over "_". */
export function spell(game: Game): string {
  const t = hangmanText();
  if (statusOf(game) !== 'playing') return t.word(game.word);
  const names: Record<string, string> = { ' ': t.space, '-': t.hyphen };
  const spelt = [...game.word].map((character) =>
    isHidden(game, character) ? t.blank : (names[character] ?? character.toUpperCase()),
  );
  return `${t.letters(keysOf(game.word).length)}: ${spelt.join(', ')}`;
}

/** The result of the last move, the pattern and the lives left. */
export function narrate(game: Game): string {
  const t = hangmanText();
  const letter = game.letters.at(-1);
  const places = keysOf(game.word).filter((key) => key === letter).length;
  const status = statusOf(game);
  const parts = [
    letter && (places > 0 ? t.hit(letter, places) : t.miss(letter)),
    status !== 'playing' && t[status],
    spell(game),
    t.lives(LIVES - wrongLetters(game).length),
  ];
  return `${parts.filter(Boolean).join('. ')}.`;
}
