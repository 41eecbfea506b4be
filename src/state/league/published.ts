import { type ReadonlySignal, signal } from '@preact/signals';
import type { League } from '../../core/league/league';
import { publishedKind } from '../../formats/league-documents';
import type { Tab } from '../tab';

export const PUBLISHED_FILE = 'publicada.liga';

/** The league that the site publishes beside index.html. It is kept apart from the leagues on the shelf. */
export interface Published {
  readonly loaded: Promise<void>;
  /** The newest seen, which is what an offline member gets. */
  readonly league: ReadonlySignal<League | null>;
  /** Whether the site itself confirmed it in this visit. */
  readonly isCurrent: ReadonlySignal<boolean>;
  refresh(): Promise<void>;
}

export function createPublished({ documents, site }: Tab): Published {
  // Two associations can share a host, and so a database.
  const key = `published:${new URL(site.address).pathname}`;
  const document = documents.open(key, publishedKind);
  const league = signal<League | null>(null);
  const isCurrent = signal(false);
  const loaded = document.loaded.then(() => {
    league.value = document.data.peek();
  });

  async function refresh(): Promise<void> {
    const [bytes] = await Promise.all([site.fetch(PUBLISHED_FILE), loaded]);
    isCurrent.value = false;
    if (bytes === 'missing' && league.peek()) {
      league.value = null;
      await documents.remove(key);
    }
    if (typeof bytes === 'string') return;
    // A Wi-Fi portal's page or a half-uploaded file leaves the last one seen in place.
    const reader = await import('../../formats/league-file').catch(() => null);
    const parsed = reader?.parseLeagueFile(bytes);
    if (!parsed?.ok) return;
    league.value = parsed.value;
    isCurrent.value = true;
    await document.change(() => parsed.value, { quiet: true });
  }

  return { loaded, league, isCurrent, refresh };
}
