import type { VNode } from 'preact';
import { type Game, isHidden, LIVES, statusOf, wrongLetters } from '../../core/hangman/game';
import { isFruitList } from '../../core/hangman/numbers';
import { worthOf } from '../../core/hangman/rewards';
import { hangmanText } from '../../i18n/hangman';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { hangmanOf } from '../../state/arcade/hangman';
import './chalkboard.css';
import { Gallows } from './gallows';
import { spell } from './narration';

/** A longer run of letters breaks, rather than shrink any further. */
const WIDEST_RUN = 14;

function Word({ game }: { readonly game: Game }): VNode {
  const isLost = statusOf(game) === 'lost';
  // Lines break after a hyphen or at a space.
  const runs = game.word.match(/ |[^ -]+-?|-/g) ?? [];
  const across = Math.min(Math.max(game.word.length / 2 + 1, ...runs.map((run) => run.length)), WIDEST_RUN);
  const cell = (character: string): VNode => {
    if (!isHidden(game, character))
      return <span class={/\p{L}/u.test(character) ? 'found' : 'sign'}>{character}</span>;
    return isLost ? <span class="missed">{character}</span> : <span class="hidden">_</span>;
  };
  return (
    <p
      class="secret-word"
      data-testid="word"
      role="img"
      aria-label={spell(game)}
      style={{ '--across': across }}
    >
      {runs.map((run) => (run === ' ' ? run : <span class="letter-run">{[...run].map(cell)}</span>))}
    </p>
  );
}

function Decks(): VNode {
  const t = hangmanText();
  const { list, hard } = arcadeOf(app).current.value.play.deck;
  const choice = (label: string, isOn: boolean, deck: { list: string; hard: boolean }): VNode => (
    <button type="button" aria-pressed={isOn} onClick={() => hangmanOf(app).open('free', deck)}>
      {label}
    </button>
  );
  if (!isFruitList(list)) return <div class="decks">{choice(t.ownList, true, { list: 'frutas', hard })}</div>;
  return (
    <div class="decks">
      {choice(t.hard, hard, { list, hard: !hard })}
      {choice(t.english, list === 'fruits', { list: list === 'fruits' ? 'frutas' : 'fruits', hard })}
    </div>
  );
}

/** Drawn, since finding a font that has hearts would delay the first paint. */
function Hearts({ lives }: { readonly lives: number }): VNode {
  return (
    <svg class="hearts" viewBox={`0 0 ${LIVES * 20} 18`} role="img" aria-label={hangmanText().lives(lives)}>
      {Array.from({ length: LIVES }, (_, index) => (
        <path
          key={index}
          d={`M${index * 20 + 11} 16l-7-7a4 4 0 0 1 7-5 4 4 0 0 1 7 5z`}
          fill={index < lives ? 'currentColor' : 'none'}
        />
      ))}
    </svg>
  );
}

export function Chalkboard({ game, hasDecks }: { readonly game: Game; readonly hasDecks: boolean }): VNode {
  const t = hangmanText();
  const wrong = wrongLetters(game);
  const status = statusOf(game);
  const worth = status === 'lost' ? 0 : worthOf(game);
  return (
    <div class="chalkboard" data-status={status}>
      <div class="chalk-scene">
        {hasDecks && <Decks />}
        {game.day && <p class="decks">{t.dailyFruit(game.day === arcadeOf(app).today.value)}</p>}
        <Gallows mistakes={wrong.length} isFree={status === 'won'} />
        <div class="stakes">
          <Hearts lives={LIVES - wrong.length} />
          {worth === null ? game.isReplay && t.replay : t.worth(worth)}
        </div>
      </div>
      {game.clue && <p class="clue">{t.clue(game.clue)}</p>}
      <Word key={game.word} game={game} />
      <p class="wrong-letters">
        {wrong.length > 0 ? t.wrong : game.letters ? t.noMistakes : t.begin} <b>{wrong.join(' ')}</b>
      </p>
    </div>
  );
}
