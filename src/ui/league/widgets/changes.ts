import type { Edit } from '../../../core/league/league';
import { keptText } from '../../../i18n/kept';
import { shellText } from '../../../i18n/shell';
import { app } from '../../../state/app';
import type { Undoing } from '../../../state/league/editor';
import { leaguesOf } from '../../../state/league/leagues';
import type { OpenLeague, OwnLeague } from '../../../state/league/open-league';
import { loadForTap } from '../../kit/lazy';
import { closeSheets, notify, startAtTop } from '../../kit/overlays';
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
  startAtTop();
}

async function tellUndoing(undoing: Promise<Undoing>): Promise<void> {
  const outcome = await undoing;
  if (outcome !== 'failed') notify(keptText().undoing[outcome]);
}

export function undoLast(own: OwnLeague): Promise<void> {
  return tellUndoing(own.undo());
}

export function offerUndo(message: string, undo: (() => Promise<Undoing>) | null): void {
  notify(message, undo ? { label: shellText().undo, run: () => tellUndoing(undo()) } : undefined);
}

/** Says that the change just made was stored, and offers to undo that one. */
export function confirmChange(own: OwnLeague, message: string): void {
  offerUndo(message, own.undoerOfLast());
}

/** Makes a change and, if it was stored, says so. In a cup, it first asks about whatever that would change later. */
export async function commit(own: OwnLeague, edit: Edit, message: string): Promise<boolean> {
  const isStored = own.league.cup
    ? await (await loadForTap(import('./cup/questions'))).changeAsking(own, edit)
    : await own.change(edit);
  if (isStored) confirmChange(own, message);
  return isStored;
}
