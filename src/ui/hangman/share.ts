import { type Game, keysOf, LIVES, statusOf, wrongLetters } from '../../core/hangman/game';
import { streaksOf } from '../../core/hangman/statistics';
import { formatDay } from '../../i18n/dates';
import { hangmanText } from '../../i18n/hangman';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { hangmanHref } from '../arcade-routes';
import { sendText } from '../kit/send-text';

/** A square for each move: it tells how the game went, and nothing of the word. */
function trail({ word, letters, hints }: Game): string {
  const keys = keysOf(word);
  return [...letters]
    .map((letter) => (hints.includes(letter) ? '💡' : keys.includes(letter) ? '🟩' : '🟥'))
    .join('');
}

/** Shares a game's link, with its result if it is over. */
export function shareResult(game: Game): Promise<void> {
  const t = hangmanMenuText().ending;
  const { title, number, dailyFruit } = hangmanText();
  const today = arcadeOf(app).today.peek();
  const { current: streak } = streaksOf(arcadeOf(app).current.peek().play.daily, today);
  const status = statusOf(game);
  const lives = LIVES - wrongLetters(game).length;
  const lines = [
    `${title} · ${game.day ? `${dailyFruit(true)} · ${formatDay(game.day, 'full')}` : number(game.number ?? 0)}`,
    status !== 'playing' && trail(game),
    status !== 'playing' && '❤️'.repeat(lives) + '🖤'.repeat(LIVES - lives),
    game.day && streak > 1 && `🔥 ${t.streak(streak)}`,
    t.dare,
    app.site.address + hangmanHref(game.number ?? 0),
  ];
  return sendText(game.day ? t.share : t.challenge, lines.filter(Boolean).join('\n'));
}
