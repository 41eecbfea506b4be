import { localDay } from '../../../core/days';
import { LIMITS } from '../../../core/league/limits';
import { fail, type Result } from '../../../core/result';
import type { Recognised, Unrecognised } from '../../../formats/recognise';
import { filesText } from '../../../i18n/files';
import { app } from '../../../state/app';
import { openSheet } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { askWorker } from '../../kit/worker';
import { shelf } from '../models';
import { chosenView } from '../view';

type Found = Result<Recognised, Unrecognised>;

/** Most files are read sooner, and a sheet that only flashed would be noise. */
const PATIENCE_MS = 700;

/** Reads off the main thread, showing progress if it takes long. Null if the user gave up waiting. */
export async function readAnything(bytes: Uint8Array): Promise<Found | null> {
  if (bytes.length > LIMITS.fileBytes) return fail({ as: 'text', code: 'too-large' });
  await shelf.loaded;
  const context = {
    today: localDay(app.now()),
    knownClubs: chosenView()?.league.clubs.map((club) => club.name) ?? [],
  };
  const reading = new AbortController();
  const showProgress = (): void =>
    openSheet((close) => {
      const { reading: title } = filesText().import;
      reading.signal.addEventListener('abort', close);
      return (
        <Sheet title={title} close={() => reading.abort()}>
          <progress aria-label={title} />
        </Sheet>
      );
    });
  const timer = setTimeout(showProgress, PATIENCE_MS);
  try {
    const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
    return (await askWorker<Found>(worker, [bytes, context], reading.signal))?.answer ?? null;
  } finally {
    clearTimeout(timer);
    reading.abort();
  }
}
