import type { Change } from '../../core/scores/scores';
import { undoChange } from '../../core/scores/undo';
import { scoresText } from '../../i18n/scores';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { closeSheets, notify, recoverFocus } from '../kit/overlays';
import { describeChange } from './describe-change';

export async function undo(change: Change): Promise<void> {
  const t = scoresText();
  const outcome = await arcadeOf(app).changeScores((scores) => undoChange(scores, change.id));
  notify(outcome.ok ? t.undone(describeChange(change)) : t.problems[outcome.problem]);
  recoverFocus();
}

/** If a form made a change, closes it, says what was done and offers to undo it. */
export function finish(change: Change | undefined): void {
  if (!change) return;
  closeSheets();
  notify(describeChange(change), { label: shellText().undo, run: () => undo(change) });
}
