import type { VNode } from 'preact';
import { waitingWins } from '../../core/hangman/players';
import { HANGMAN } from '../../core/scores/scores';
import { formatNumber } from '../../i18n/format';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { playersText } from '../../i18n/players';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { scoresHref } from '../arcade-routes';
import { LinkButton } from '../kit/buttons';
import { listed } from '../scores/shown-board';
import { openMenu } from './lazy-menu';
import './leaders.css';

const LEADERS = 5;

/** The top of the hangman's own board beside the game, with the current player always on it. */
export function Leaders(): VNode {
  const t = playersText().hangman;
  const scores = arcadeOf(app).scores.value;
  const waiting = waitingWins(scores).length;
  const board = listed({ board: HANGMAN, period: '' });
  const rows = board.rows.filter(({ name }, index) => index < LEADERS || name === scores.player);
  return (
    <section class="leaders stack">
      <h2>{t.leaders}</h2>
      {rows.length > 0 && (
        <ol class="card list">
          {rows.map(({ rank, name, score }) => (
            <li key={name} aria-current={name === scores.player}>
              <span class="muted">{rank}</span>
              <span class="grow">{name}</span>
              <b>{formatNumber(score)}</b>
            </li>
          ))}
        </ol>
      )}
      {board.rows.length > rows.length && <a href={scoresHref('games', '', HANGMAN)}>{t.wholeBoard}</a>}
      {waiting > 0 && <LinkButton label={t.waiting(waiting)} onClick={() => openMenu('askPlayer')} />}
      <p class="muted">{hangmanMenuText().rule}</p>
    </section>
  );
}
