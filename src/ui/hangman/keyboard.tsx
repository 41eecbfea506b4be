import type { VNode } from 'preact';
import { type Game, keysOf, type Move, nextHint } from '../../core/hangman/game';
import { POINTS, worthOf } from '../../core/hangman/worth';
import { hangmanText } from '../../i18n/hangman';
import { quickKey } from '../kit/quick-key';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

interface KeyboardProps {
  readonly game: Game;
  readonly play: (move: Move) => void;
}

/** A used key is not `disabled`, which would throw away the focus of someone playing by keyboard. */
export function Keyboard({ game, play }: KeyboardProps): VNode {
  const t = hangmanText();
  const keys = keysOf(game.word);
  return (
    <div class="keyboard">
      {ALPHABET.map((letter) => {
        const result = game.letters.includes(letter)
          ? keys.includes(letter)
            ? 'right'
            : 'wrong'
          : undefined;
        return (
          <button
            key={letter}
            type="button"
            data-result={result}
            title={result && t.keys[result]}
            aria-disabled={result && true}
            onClick={() => play({ letter })}
            {...quickKey}
          >
            {letter}
          </button>
        );
      })}
      <button
        type="button"
        class="hint-key"
        aria-disabled={nextHint(game) === null}
        // A double tap asks for one hint.
        onClick={({ detail }) => detail < 2 && play('hint')}
      >
        {t.hint} {worthOf(game) !== null && <small>−{POINTS.hint}</small>}
      </button>
    </div>
  );
}
