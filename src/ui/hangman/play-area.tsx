import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Mode } from '../../core/hangman/dealing';
import { type Game, keyOf, type Move, statusOf } from '../../core/hangman/game';
import { hangmanText } from '../../i18n/hangman';
import { app } from '../../state/app';
import { hangmanOf } from '../../state/arcade/hangman';
import { Loading, lazy } from '../kit/lazy';
import { sheets } from '../kit/overlays';
import { isWide } from '../kit/screen';
import { Chalkboard } from './chalkboard';
import { Keyboard } from './keyboard';
import { narrate } from './narration';

const Leaders = lazy(() => import('./leaders').then((code) => code.Leaders));
const Ending = lazy(() => import('./ending').then((code) => code.Ending));
const Feedback = lazy(() => import('./feedback').then((code) => code.Feedback));

interface PlayAreaProps {
  readonly mode: Mode;
  /** Undefined for the moment that dealing takes. */
  readonly game: Game | undefined;
  /** In the corner of the chalkboard. */
  readonly corner?: ComponentChildren;
  /** Takes the place of the usual buttons at the end. */
  readonly children?: ComponentChildren;
}

/** Everything that a game needs, on screen together. */
export function PlayArea({ mode, game, corner, children }: PlayAreaProps): VNode {
  const repeated = useSignal<{ readonly game: Game; readonly letter: string } | null>(null);
  const isOver = game && statusOf(game) !== 'playing';

  const play = (move: Move): void => {
    if (!game || isOver) return;
    if (move !== 'hint' && game.letters.includes(move.letter)) repeated.value = { game, ...move };
    else hangmanOf(app).move(game, move);
  };
  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void => {
      const letter = keyOf(key);
      if (letter && !(ctrlKey || metaKey || altKey || repeat) && sheets.peek().length === 0) play({ letter });
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  useEffect(() => {
    // Loads from the first move on, to be ready for the last.
    if (game?.letters) Ending.preload();
    // Starting their animations would hold up the frame that shows the move.
    for (const part of document.querySelectorAll('.keyboard > *, .letter-run > *'))
      part.toggleAttribute('data-painted', part.matches('[data-result], .found'));
  }, [game?.letters]);

  const controls = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The button that starts the next game goes away with the result, and would take the focus with it.
    if (isOver) return () => controls.current?.focus({ preventScroll: true });
  }, [isOver]);

  const { sounds, vibration } = app.settings.current.value;
  const { game: then, letter: tried } = repeated.value ?? {};
  const again = then?.word === game?.word && then?.letters === game?.letters && tried;
  return (
    <div class="game-table">
      {game ? <Chalkboard game={game} corner={corner} /> : <div class="chalkboard" />}
      <div class="game-side">
        <div class="game-controls" ref={controls} tabIndex={-1}>
          {game ? !isOver && <Keyboard game={game} play={play} /> : <Loading />}
          {isOver && (
            <Ending mode={mode} game={game}>
              {children}
            </Ending>
          )}
        </div>
        {isWide.value && <Leaders />}
      </div>
      {game && (sounds || vibration) && (
        <div hidden>
          <Feedback game={game} />
        </div>
      )}
      <p class="spoken" role="status">
        {again ? hangmanText().repeated(again) : game && narrate(game)}
      </p>
    </div>
  );
}
