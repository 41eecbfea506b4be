import { ChevronLeft, ChevronRight, Pencil } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { type BoardView, monthOf } from '../../core/scores/boards';
import { HANGMAN } from '../../core/scores/scores';
import { formatScore } from '../../i18n/format-score';
import { scoreBoardsText } from '../../i18n/score-boards';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { hangmanHref, scoresHref } from '../arcade-routes';
import { Button, IconButton } from '../kit/buttons';
import { Board, withForms } from './board';
import { boardName, boardRule, periodName } from './board-names';
import { PeriodPicker } from './dated-board';
import './games.css';
import { listed } from './shown-board';

const PODIUM = 3;

function GameCard({ board }: { readonly board: string }): VNode {
  const shown = listed({ board, period: '' });
  return (
    <li class="card game-card">
      <h2>
        <a href={scoresHref('games', '', board)}>{boardName(arcadeOf(app).scores.value, board)}</a>
        <ChevronRight />
      </h2>
      <p class="muted">{boardRule(shown)}</p>
      {shown.rows.length === 0 && <p>{scoreBoardsText().noScores}</p>}
      {shown.rows.slice(0, PODIUM).map(({ rank, name, score }) => (
        <p key={name} class="podium-row">
          <span class="score-rank" data-rank={rank}>
            {rank}
          </span>{' '}
          <span>{name}</span> <span class="score-points">{formatScore(score, shown.keeps)}</span>
        </p>
      ))}
    </li>
  );
}

function GameList(): VNode {
  const t = scoreBoardsText();
  const own = arcadeOf(app).scores.value.boards.map(({ id }) => id);
  return (
    <>
      <div class="stack">
        <ul class="game-cards">
          {[...own, HANGMAN].map((board) => (
            <GameCard key={board} board={board} />
          ))}
        </ul>
        {own.length === 0 && <p class="card empty-board">{t.aboutGames}</p>}
      </div>
      <div class="actions">
        <Button primary label={t.newBoard} onClick={() => withForms((forms) => forms.showBoardSettings())} />
      </div>
    </>
  );
}

interface GamesProps {
  /** Null for the list of them all. */
  readonly view: BoardView | null;
  /** Shown beside a board. */
  readonly children: ComponentChildren;
}

/** The hangman's board and the attendant's own. */
export function Games({ view, children }: GamesProps): VNode {
  const t = scoreBoardsText();
  const { scores, today } = arcadeOf(app);
  if (!view) return <GameList />;
  const { board, period } = view;
  const name = boardName(scores.value, board);
  const own = scores.value.boards.find(({ id }) => id === board);
  const month = period || monthOf(today.value);
  return (
    <>
      <div class="columns">
        <div class="stack">
          <div class="game-head">
            <a class="icon-button" href={scoresHref('games')} aria-label={t.allGames} title={t.allGames}>
              <ChevronLeft />
            </a>
            <div>
              <h2>{name}</h2>
              <p class="muted">{boardRule(listed(view))}</p>
            </div>
            {own && (
              <IconButton
                icon={Pencil}
                label={t.editBoard}
                onClick={() => withForms((forms) => forms.showBoardSettings(own))}
              />
            )}
            <nav class="periods" aria-label={t.period}>
              <a href={scoresHref('games', '', board)} aria-current={!period}>
                {t.allTime}
              </a>
              <PeriodPicker view={{ board, period: month }}>
                <a href={scoresHref('games', month, board)} aria-current={Boolean(period)}>
                  {month === monthOf(today.value) ? t.thisMonth : periodName(month)}
                </a>
              </PeriodPicker>
            </nav>
          </div>
          <Board key={board} label={name} view={view} empty={period ? t.emptyMonth : t.noScores} />
        </div>
        {children}
      </div>
      <div class="actions">
        {own ? (
          <Button primary label={t.addScore} onClick={() => withForms((forms) => forms.askPoints(view))} />
        ) : (
          <a class="button primary" href={hangmanHref()}>
            {t.play}
          </a>
        )}
      </div>
    </>
  );
}
