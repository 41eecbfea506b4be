import type { Day } from '../days';
import { memoized } from '../memoized';

export const LIVES = 6;
const MOST_HINTS = 2;

export interface Reward {
  readonly points: number;
  /** The win's entry in the scores, which says whose it is now. Null for a win from before entries were kept. */
  readonly entry: number | null;
}

export interface Game {
  /** Each way of playing keeps its own game, so that moving between them loses none. */
  readonly slot: string;
  readonly word: string;
  readonly clue: string;
  /** Null for a word that is not from a fruit list. */
  readonly number: number | null;
  /** Set for a fruit of the day. */
  readonly day: Day | null;
  /** The letters played, A to Z, in order. */
  readonly letters: string;
  /** Those of them that a hint gave. */
  readonly hints: string;
  /** Its number was played before, so it earns nothing. */
  readonly isReplay: boolean;
  readonly reward: Reward | null;
}

export interface LetterMove {
  readonly letter: string;
  /** Names the letter that a hint gave, so that the move can be made twice and cost one hint. */
  readonly isHint?: boolean;
}

export type Move = LetterMove | 'hint';

export function createGame(game: Pick<Game, 'slot' | 'word'> & Partial<Game>): Game {
  return {
    clue: '',
    number: null,
    day: null,
    letters: '',
    hints: '',
    isReplay: false,
    reward: null,
    ...game,
  };
}

/** The key that plays a character: A for á, C for Ç. Null for anything else, such as a hyphen or "Enter". */
export function keyOf(character: string): string | null {
  return /^([a-z])\p{M}*$/iu.exec(character.normalize('NFD'))?.[1]?.toUpperCase() ?? null;
}

/** Drawing a game asks some thirty times. */
export const keysOf = memoized((word): readonly string[] =>
  [...word].flatMap((character) => keyOf(character) ?? []),
);

export function isHidden({ letters }: Game, character: string): boolean {
  const key = keyOf(character);
  return key !== null && !letters.includes(key);
}

export function wrongLetters({ word, letters }: Game): string[] {
  const keys = keysOf(word);
  return [...letters].filter((letter) => !keys.includes(letter));
}

function missingKeys({ word, letters }: Game): string[] {
  return [...new Set(keysOf(word))].filter((key) => !letters.includes(key));
}

export function statusOf(game: Game): 'playing' | 'won' | 'lost' {
  if (wrongLetters(game).length >= LIVES) return 'lost';
  return missingKeys(game).length === 0 ? 'won' : 'playing';
}

/** The first hidden letter, unless it would finish the word or the hints are used up. */
export function nextHint(game: Game): string | null {
  const [first, second] = missingKeys(game);
  return first && second && game.hints.length < MOST_HINTS ? first : null;
}

/** A move that makes no sense, such as a repeated letter or a digit, returns the same game. */
export function makeMove(game: Game, move: Move): Game {
  const key = move === 'hint' ? nextHint(game) : keyOf(move.letter);
  const isHint = move === 'hint' || move.isHint;
  if (isHint && key !== nextHint(game)) return game;
  if (key === null || game.letters.includes(key) || statusOf(game) !== 'playing') return game;
  return { ...game, letters: game.letters + key, hints: isHint ? game.hints + key : game.hints };
}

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
