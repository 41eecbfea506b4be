import type { Association } from '../../core/association/association';
import type { League } from '../../core/league/league';
import { withTimeZone } from '../../core/league/time-zone';
import { checked, type KeptLeague, keptLeagueKind } from '../../formats/stored/league';
import type { App } from '../app';
import { folderOf, LEAGUE_KEY_PREFIX, leaguesOf } from './leagues';

export function newId({ random }: App): string {
  return Array.from({ length: 12 }, () => Math.floor(random() * 36).toString(36)).join('');
}

export function newlyKept(app: App, league: League, role: KeptLeague['role']): KeptLeague {
  // A league that already has a time came whole from a file or link, so it exists outside this device.
  const savedAt = league.changedAt;
  const changedAt = savedAt || app.now().getTime();
  const zoned = savedAt ? league : withTimeZone(league, app.timeZone);
  return { league: { ...zoned, changedAt }, role, savedAt, deleted: false, folder: folderOf(app) };
}

/** Keeps and selects the league, and gives its key; null if it could not be stored. */
export async function keepLeague(
  app: App,
  league: League,
  role: KeptLeague['role'] = 'own',
  association: Association | null = null,
): Promise<string | null> {
  const key = LEAGUE_KEY_PREFIX + newId(app);
  const kept = checked({ ...newlyKept(app, league, role), ...(association && { association }) });
  if (!(await app.documents.open(key, keptLeagueKind).change(() => kept))) return null;
  const { follow, select } = leaguesOf(app);
  await follow(key);
  select(key);
  if (role === 'own' && !league.sample) app.storage.persist();
  return key;
}

export function markLeague(
  app: App,
  key: string,
  marks: Partial<Omit<KeptLeague, 'league'>>,
): Promise<boolean> {
  return leaguesOf(app)
    .document(key)
    .change((kept) => kept && { ...kept, ...marks });
}

/** Notes that the league, as it was then, is now in a file that holds all of it. */
export function markSaved(app: App, key: string, { changedAt }: League): Promise<boolean> {
  return markLeague(app, key, { savedAt: changedAt });
}

/** Removes a league from the device for good, with its draft and its links to files. */
export async function eraseLeague({ documents }: App, key: string): Promise<void> {
  for (const stored of await documents.keys()) if (stored.endsWith(key)) await documents.remove(stored);
}
