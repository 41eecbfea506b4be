import type { App } from '../../app';
import type { Undoing } from '../editor';
import { markLeague } from '../keeping';
import { openLeague } from '../open-league';
import type { AssociationImport } from './association-import';
import type { Imported } from './import-session';

/**
 * Stores the association's details that came with an imported league, and gives what undoes both. An added league is
 * only marked as deleted. Null if nothing has changed.
 */
export async function finishImport(
  app: App,
  { key, change }: NonNullable<Imported>,
  association?: AssociationImport,
): Promise<(() => Promise<Undoing>) | null> {
  const remove = async (): Promise<Undoing> =>
    (await markLeague(app, key, { deleted: true })) ? 'undone' : 'failed';
  const undoLeague =
    change === 'added' ? remove : change === 'changed' && openLeague(app, key).own?.undoerOfLast();
  const hasDetails = await association?.submit();
  if (!undoLeague && !hasDetails) return null;
  return async () => {
    const outcome = undoLeague ? await undoLeague() : 'undone';
    if (outcome === 'undone' && hasDetails) await association?.undo();
    return outcome;
  };
}
