import { reachedRound } from '../../../core/league/rounds';
import { filesText } from '../../../i18n/files';
import { shellText } from '../../../i18n/shell';
import { app } from '../../../state/app';
import type { Imported } from '../../../state/league/import-session';
import { leaguesOf } from '../../../state/league/leagues';
import { openLeague } from '../../../state/league/open-league';
import { notify } from '../../kit/overlays';
import { confirmChange, showLeague } from '../widgets/changes';
import { roundHeld } from '../widgets/progress';

/** Shows the league that an import went into, and says what came of it. */
export function showImported({ key, change }: NonNullable<Imported>): void {
  const t = filesText().import;
  const { league, own } = openLeague(app, key);
  const message = t.imported(roundHeld(reachedRound(league)));
  showLeague(key);
  if (change === 'added')
    notify(message, { label: shellText().undo, run: () => leaguesOf(app).mark(key, { deleted: true }) });
  else if (change === 'changed' && own) confirmChange(own, message);
  else notify(t.nothingChanged);
}
