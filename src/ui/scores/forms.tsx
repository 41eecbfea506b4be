import type { Day } from '../../core/days';
import type { Ranked } from '../../core/scores/ranking';
import { language } from '../../i18n/catalogue';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { openSheet } from '../kit/overlays';
import { NewPlayerSheet } from './new-player-sheet';
import { PlayerSheet } from './player-sheet';
import { PointsSheet } from './points-sheet';
import { store } from './store';

export { undo } from './outcomes';

/** `monday` is the board on show, which the form's date starts from. */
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
  const { rank, player, points } = scoresText();
  const { fileNames } = scoresText().forms;
  const { makeCsv } = await import('../../formats/export/csv');
  await app.outbox.download({
    name: `${monday ? fileNames.monday : fileNames.main}-${monday ?? store.checkDay()}.csv`,
    type: 'text/csv',
    content: makeCsv(
      [[rank, player, points], ...rows.map((row) => [row.rank, row.name, row.score])],
      language(),
    ),
  });
}
