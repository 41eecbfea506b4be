import type { Environment, FileHandle, OpenedFile } from '../state/environment';

/** Nobody cancels a picker faster than this: one that ends sooner was never shown. */
const SOONEST_CANCEL_MS = 300;

export async function opened(handle: FileHandle): Promise<OpenedFile> {
  return { file: await handle.getFile(), handle };
}

export async function pickFile(
  showPicker: () => Promise<[FileHandle]>,
): ReturnType<NonNullable<Environment['pickFile']>> {
  const start = performance.now();
  try {
    return await opened((await showPicker())[0]);
  } catch {
    return performance.now() - start < SOONEST_CANCEL_MS ? 'unavailable' : 'cancelled';
  }
}
