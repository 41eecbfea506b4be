import { localDay } from '../../../core/days';
import type { Result } from '../../../core/result';
import type { Recognised, Source, Unrecognised } from '../../../formats/recognise';
import type { ReadContext } from '../../../formats/results/reading';
import { importText } from '../../../i18n/import';
import { app } from '../../../state/app';
import { chosenKey } from '../../../state/league/chosen';
import type { ImportOrigin } from '../../../state/league/import/import-session';
import { spellingsOf } from '../../../state/league/import/pasted';
import { leaguesLoaded } from '../../../state/league/loading';
import { openLeague } from '../../../state/league/open-league';
import { askWorker } from '../../kit/ask-worker';
import { openSheet } from '../../kit/overlays';
import { Sheet } from '../../kit/sheet';
import { route } from '../../router';

type Found = Result<Recognised, Unrecognised>;

/** Most files are read sooner, and a sheet that only flashed would be noise. */
const PATIENCE_MS = 700;

/** What the screen says of where an import belongs. */
export function placeOnScreen(): ImportOrigin['place'] {
  const { tab } = route.value.part === 'league' ? route.value.page : { tab: null };
  return tab === 'new' ? 'new' : tab === 'rounds' ? 'league' : undefined;
}

/** Reads off the main thread, showing progress if it takes long. Null if the user gave up waiting. */
export async function readAnything(source: Source, more: Partial<ReadContext> = {}): Promise<Found | null> {
  await leaguesLoaded(app);
  const key = placeOnScreen() !== 'new' && chosenKey(app);
  const league = key ? openLeague(app, key).league : null;
  const context: ReadContext = {
    today: localDay(app.now()),
    knownClubs: [...(league ? spellingsOf(league) : []), ...(more.knownClubs ?? [])],
    leagueName: league?.name,
    columns: more.columns,
  };
  const reading = new AbortController();
  const showProgress = (): void =>
    openSheet((close) => {
      const { reading: title } = importText();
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
    return (await askWorker<Found>(worker, [source, context], reading.signal))?.answer ?? null;
  } finally {
    clearTimeout(timer);
    reading.abort();
  }
}
