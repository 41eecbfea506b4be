import { type BoardView, isOneDay } from '../../core/scores/boards';
import { MAIN } from '../../core/scores/scores';
import { fileName } from '../../formats/export/file-name';
import { language } from '../../i18n/catalogue';
import { formatScore } from '../../i18n/format-score';
import { scoreFormsText } from '../../i18n/score-forms';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { loadForTap } from '../kit/lazy';
import { saveFile } from '../kit/save-file';
import { boardName } from './board-names';
import { listed } from './shown-board';

export async function exportBoard(view: BoardView): Promise<void> {
  const { rank, player, points, time } = scoresText();
  const { fileNames, downloaded } = scoreFormsText();
  const { rows, keeps } = listed(view);
  const { makeCsv } = await loadForTap(import('../../formats/export/csv'));
  const isTimed = keeps === 'fastest';
  const lines = rows.map((row) => [row.rank, row.name, isTimed ? formatScore(row.score, keeps) : row.score]);
  const own = view.board !== MAIN && boardName(arcadeOf(app).scores.peek(), view.board);
  const what = own || (isOneDay(view.period) ? fileNames.monday : fileNames.main);
  const name = fileName(`${what}-${view.period || arcadeOf(app).checkDay()}`, 'csv');
  const content = makeCsv([[rank, player, isTimed ? time : points], ...lines], language());
  await saveFile({ name, type: 'text/csv', content }, downloaded);
}
