import type { League } from '../../../core/league/league';
import { leagueText } from '../../../i18n/league';
import { shellText } from '../../../i18n/shell';
import { app } from '../../../state/app';
import { leaguesOf } from '../../../state/league/leagues';
import type { OpenLeague, OwnLeague } from '../../../state/league/open-league';
import { closeSheets, notify } from '../../kit/overlays';
import { go } from '../../router';
import { type LeaguePage, leagueHref } from '../../routes';

export interface OpenProps {
  readonly open: OpenLeague;
}

export interface OwnProps {
  readonly own: OwnLeague;
}

export interface PageProps extends OpenProps {
  readonly page: LeaguePage;
}

export function showLeague(key: string): void {
  leaguesOf(app).select(key);
  closeSheets();
  go(leagueHref());
}

export async function undoLast(own: OwnLeague): Promise<void> {
  const outcome = await own.undo();
  if (outcome !== 'failed')
    notify(outcome === 'undone' ? leagueText().undone : leagueText().changedElsewhere);
}

/** Says that a change was stored, and offers to undo it. */
export function confirmChange(own: OwnLeague, message: string): void {
  notify(message, { label: shellText().undo, run: () => undoLast(own) });
}

/** Makes a change and, if it was stored, says so. */
export async function commit(
  own: OwnLeague,
  edit: (league: League) => League,
  message: string,
): Promise<boolean> {
  const isStored = await own.change(edit);
  if (isStored) confirmChange(own, message);
  return isStored;
}
