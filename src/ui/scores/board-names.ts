import { type BoardView, isOneDay } from '../../core/scores/boards';
import type { ListedBoard } from '../../core/scores/listing';
import { HANGMAN, type Scores } from '../../core/scores/scores';
import { formatDay } from '../../i18n/dates';
import { scoreBoardsText } from '../../i18n/score-boards';
import { shellText } from '../../i18n/shell';

export function boardName({ boards }: Scores, board: string): string {
  const own = boards.find(({ id }) => id === board);
  return own?.name ?? (board === HANGMAN ? shellText().hangman : scoreBoardsText().mainBoard);
}

export function periodName(period: string): string {
  if (period === '') return scoreBoardsText().allTime;
  return isOneDay(period) ? formatDay(period, 'full') : formatDay(`${period}-01`, 'month');
}

export function viewTitle(scores: Scores, { board, period }: BoardView): string {
  return isOneDay(period) ? scoreBoardsText().monday : boardName(scores, board);
}

export function viewName(scores: Scores, view: BoardView): string {
  return view.period ? `${viewTitle(scores, view)} · ${periodName(view.period)}` : viewTitle(scores, view);
}

/** What a game's board keeps, and whether it feeds the main one. */
export function boardRule({ keeps, feedsMain }: ListedBoard): string {
  const t = scoreBoardsText();
  return `${t.keeps[keeps]} · ${feedsMain ? t.feedsMain : t.standsAlone}`;
}
