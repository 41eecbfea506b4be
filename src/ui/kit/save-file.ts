import { app } from '../../state/app';
import type { OutgoingFile } from '../../state/environment';
import { closeSheets, notify } from './overlays';

/** Downloads a file and says so, in front of no sheet, which would hide the words. */
export async function saveFile(file: OutgoingFile, done: (name: string) => string): Promise<boolean> {
  if (!(await app.outbox.download(file))) return false;
  closeSheets();
  notify(done(file.name));
  return true;
}
