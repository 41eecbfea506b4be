import type { Day } from '../../core/days';
import type { Ranked } from '../../core/scores/score-board';
import { language } from '../../i18n/catalogue';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { openSheet } from '../kit/overlays';
import { PlayerSheet } from './player-sheet';
import { NewPlayerSheet, PointsSheet } from './points-sheet';

export { undo } from './undo';

export function askPoints(monday: Day | null): void {
  openSheet((close) => <PointsSheet monday={monday} close={close} />);
}

export function askNewPlayer(monday: Day | null): void {
  openSheet((close) => <NewPlayerSheet monday={monday} close={close} />);
}

export function showPlayer(name: string, monday: Day | null): void {
  openSheet((close) => <PlayerSheet name={name} monday={monday} close={close} />);
}

export async function exportBoard(rows: readonly Ranked[], monday: Day | null): Promise<void> {
  const { rank, player, points, fileNames } = scoresText();
  const { makeCsv } = await import('../../formats/export/csv');
  await app.outbox.download({
    name: `${monday ? fileNames.monday : fileNames.main}-${monday ?? arcadeOf(app).checkDay()}.csv`,
    type: 'text/csv',
    content: makeCsv(
      [[rank, player, points], ...rows.map((row) => [row.rank, row.name, row.score])],
      language(),
    ),
  });
}
