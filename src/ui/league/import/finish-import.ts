import type { League } from '../../../core/league/league';
import { reachedRound } from '../../../core/league/rounds';
import { filesText } from '../../../i18n/files';
import { shellText } from '../../../i18n/shell';
import type { OpenedFile } from '../../../state/environment';
import type { BinaryFile } from '../../../state/league/in-place';
import { closeSheets, notify } from '../../kit/overlays';
import { go } from '../../router';
import { deskFor } from '../desk';
import { inPlaceFor } from '../files/in-place';
import { shelf } from '../models';
import { roundHeld } from '../progress';

/** Where an import came from: a file, or the box that text was pasted into. */
export interface Origin {
  readonly opened: OpenedFile;
  /** The round on screen when the text was pasted. */
  readonly round?: number;
  /** Called if every line was taken, so that nothing is left to correct. */
  readonly onAllTaken?: () => void;
}

export type Landing = { readonly add: League } | { readonly key: string; edit(league: League): League };

/** Stores the import and shows its league. False if storage refused, and then the preview stays open. */
export async function finishImport(
  landing: Landing,
  { opened }: Origin,
  binary?: BinaryFile,
): Promise<boolean> {
  const t = filesText().import;
  const before = 'key' in landing ? deskFor(landing.key).league() : null;
  const key =
    'add' in landing
      ? await shelf.add(landing.add)
      : (await deskFor(landing.key).change(landing.edit)) && landing.key;
  if (!key) return false;

  if (binary) await inPlaceFor(key)[binary].remember(opened);
  shelf.select(key);
  closeSheets();
  go('#/league');
  const desk = deskFor(key);
  const message = t.imported(roundHeld(reachedRound(desk.league())));
  if (!before) notify(message, { label: shellText().undo, run: () => shelf.mark(key, { deleted: true }) });
  else if (desk.league() === before) notify(t.nothingChanged);
  else desk.done(message);
  return true;
}
