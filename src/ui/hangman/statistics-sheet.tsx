import type { VNode } from 'preact';
import { addDays } from '../../core/days';
import { LIVES } from '../../core/hangman/game';
import { streaksOf, totalsOf } from '../../core/hangman/statistics';
import { formatDay } from '../../i18n/dates';
import { formatNumber } from '../../i18n/format';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { type Closable, Sheet } from '../kit/sheet';
import './statistics.css';

const WEEK = [-6, -5, -4, -3, -2, -1, 0];
const MARKS = { won: '✓', lost: '✕', missed: '·' };

export function StatisticsSheet({ close }: Closable): VNode {
  const t = hangmanMenuText().statistics;
  const { daily, endings } = arcadeOf(app).current.value.play;
  const today = arcadeOf(app).today.value;
  const { current, best } = streaksOf(daily, today);
  const { played, won, winsByMistakes } = totalsOf(endings);
  const most = Math.max(1, ...winsByMistakes);
  const week = WEEK.map((ago) => addDays(today, ago)).map((day) => {
    const result = daily[day] === undefined ? 'missed' : daily[day] === LIVES ? 'lost' : 'won';
    return (
      <li key={day} data-result={result}>
        <span role="img" aria-label={`${formatDay(day, 'weekday')}: ${t.days[result]}`}>
          <b>{MARKS[result]}</b>
          {Number(day.slice(8))}
        </span>
      </li>
    );
  });
  const figures = [
    [t.played, formatNumber(played)],
    [t.wins, played > 0 ? `${Math.round((100 * won) / played)}%` : '–'],
    [t.streak, formatNumber(current)],
    [t.bestStreak, formatNumber(best)],
  ];
  return (
    <Sheet title={t.title} close={close}>
      <p class="muted">{t.whose}</p>
      <dl class="game-figures">
        {figures.map(([label, value]) => (
          <div key={label} class="card">
            <dt class="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <h3>{t.lastWeek}</h3>
      <ol class="daily-week">{week}</ol>
      <p class="muted">{today in daily ? t.comeBack : t.dailyWaits}</p>
      <h3>{t.winsByMistakes}</h3>
      {won === 0 ? (
        <p class="muted">{t.noWins}</p>
      ) : (
        <dl class="mistake-spread">
          {winsByMistakes.map((wins, mistakes) => (
            <div key={mistakes}>
              <dt>{t.mistakes(mistakes)}</dt>
              <dd>
                <span style={{ width: `${(100 * wins) / most}%` }} class={wins > 0 ? 'some' : undefined}>
                  {wins}
                </span>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Sheet>
  );
}
