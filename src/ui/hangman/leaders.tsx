import type { VNode } from 'preact';
import { language } from '../../i18n/catalogue';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';

const LEADERS = 5;

/** The top of the board beside the game, with the current player always on it. */
export function Leaders(): VNode {
  const t = hangmanMenuText();
  const { player } = arcadeOf(app).scores.value;
  const rows = arcadeOf(app).ranking.value.filter(({ name }, index) => index < LEADERS || name === player);
  return (
    <section class="leaders stack">
      <h2>{t.leaders}</h2>
      {rows.length > 0 && (
        <ol class="card list">
          {rows.map(({ rank, name, score }) => (
            <li key={name} aria-current={name === player}>
              <span class="muted">{rank}</span>
              <span class="grow">{name}</span>
              <b>{score.toLocaleString(language(), { useGrouping: true })}</b>
            </li>
          ))}
        </ol>
      )}
      <p class="muted">{t.rule}</p>
    </section>
  );
}
