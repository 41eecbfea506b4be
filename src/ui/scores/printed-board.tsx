import type { VNode } from 'preact';
import type { Ranked } from '../../core/scores/ranking';
import { formatNumber } from '../../i18n/format';
import { scoreBoardsText } from '../../i18n/score-boards';
import { scoresText } from '../../i18n/scores';
import './printed-board.css';

const MOST_ROWS = 500;

/** A board in words, as it goes on the wall or in a picture. */
export interface Notice {
  readonly owner: string;
  readonly title: string;
  readonly subtitle: string;
  /** Of the scores' column. */
  readonly heading: string;
  readonly dated: string;
  readonly rows: readonly Ranked[];
  format(score: number): string;
}

export function PrintedBoard({ owner, title, subtitle, heading, dated, rows, format }: Notice): VNode {
  const t = scoresText();
  return (
    <div class="printed-board">
      <header>
        <p>{owner}</p>
        <h1>{title}</h1>
        <p>
          {subtitle} · {dated}
        </p>
      </header>
      <table>
        <thead>
          <tr>
            <th>{t.rank}</th>
            <th>{t.player}</th>
            <th>{heading}</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map(({ rank, name, score }) => (
            <tr key={name} class={rank <= 3 ? 'podium' : undefined}>
              <td>
                <span class="score-rank" data-rank={rank}>
                  {rank}
                </span>
              </td>
              <td>{name}</td>
              <td>{format(score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST_ROWS && <p>{scoreBoardsText().andMore(formatNumber(rows.length - MOST_ROWS))}</p>}
    </div>
  );
}
