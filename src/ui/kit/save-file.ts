import { app } from '../../state/app';
import type { OutgoingFile } from '../../state/environment';
import { loadForTap } from './lazy';
import { closeSheets, notify } from './overlays';

/**
 * False unless the file is known to have left. An app's built-in browser may ignore a download without a word, so there
 * the user is led to a real one, with `leagueLink` if the file is of a league.
 */
export async function download(file: OutgoingFile, leagueLink?: () => string): Promise<boolean> {
  const isHandedOver = await app.outbox.download(file);
  if (app.installation.way() !== 'in-app') return isHandedOver;
  (await loadForTap(import('./in-app-sheet'))).openInAppSheet(leagueLink?.());
  return false;
}

/** Downloads a file and says so, in front of no sheet, which would hide the words. */
export async function saveFile(
  file: OutgoingFile,
  done: (name: string) => string,
  leagueLink?: () => string,
): Promise<boolean> {
  if (!(await download(file, leagueLink))) return false;
  closeSheets();
  notify(done(file.name));
  return true;
}
