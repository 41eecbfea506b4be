import type { Change, Hall } from '../../core/scores/hall';
import { scoresText } from '../../i18n/scores';
import { shellText } from '../../i18n/shell';
import { createAttendant } from '../../state/arcade/attendant';
import { notify, recoverFocus } from '../kit/overlays';
import { describeChange } from './describe-change';
import { store } from './store';

export const attendant = createAttendant(store);

export async function undo(change: Change): Promise<void> {
  const t = scoresText().forms;
  const outcome = await attendant.undo(change.id);
  notify(outcome.ok ? t.undone(describeChange(change)) : t.problems[outcome.problem]);
  recoverFocus();
}

/** Says what was just done, and offers to undo it. */
export function announce({ history: [change] }: Hall): void {
  if (change) notify(describeChange(change), { label: shellText().undo, run: () => undo(change) });
}
