import type { FileHandle, OpenedFile } from '../state/environment';
import { opened } from './file-picker';
import type { SHARE_TARGET } from './worker/share-target';

declare const window: {
  launchQueue?: { setConsumer(consume: (launch: { files: FileHandle[] }) => void): void };
};

/** Files and text that the system hands to the installed app: opened with it, or shared to it. */
export async function watchForLaunches(onArrival: (arrived: OpenedFile | string) => void): Promise<void> {
  window.launchQueue?.setConsumer(async ({ files: [handle] }) => handle && onArrival(await opened(handle)));
  if (location.search !== ('?shared' satisfies `?${typeof SHARE_TARGET}`)) return;
  history.replaceState(null, '', location.pathname + location.hash);
  const shared = await (await import('./worker/share-target')).takeShared();
  if (shared !== null) onArrival(typeof shared === 'string' ? shared : { file: shared });
}
