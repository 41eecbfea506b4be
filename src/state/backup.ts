import { localDay } from '../core/days';
import { ARCADE_DOCUMENTS } from '../formats/stored/arcade';
import type { Backup } from '../formats/stored/backup';
import { makeBackup } from '../formats/stored/backup';
import { DRAFT_KEY_PREFIX } from '../formats/stored/draft';
import type { App } from './app';
import type { OutgoingFile } from './environment';
import { ASSOCIATION_KEY } from './league/association';
import { markSaved } from './league/keeping';
import { LEAGUE_KEY_PREFIX, leaguesOf } from './league/leagues';

function isWorthKeeping(key: string): boolean {
  return (
    key in ARCADE_DOCUMENTS ||
    key === ASSOCIATION_KEY ||
    key.startsWith(LEAGUE_KEY_PREFIX) ||
    key.startsWith(DRAFT_KEY_PREFIX + LEAGUE_KEY_PREFIX)
  );
}

/** Documents go in as they are stored, so even one that this version cannot read is kept. */
export async function createBackup(app: App): Promise<Backup> {
  const keys = (await app.storage.keys()).filter(isWorthKeeping);
  const entries = await Promise.all(keys.map(async (key) => [key, await app.storage.get(key)]));
  return {
    createdAt: app.now().getTime(),
    preferences: app.settings.current.peek(),
    documents: Object.fromEntries(entries),
  };
}

/** Hands a backup to `save`. If that says that the file has left, the leagues are no longer on this device alone. */
export async function backUp(app: App, save: (file: OutgoingFile) => Promise<boolean>): Promise<void> {
  const leagues = leaguesOf(app);
  await leagues.loaded;
  const unsaved = leagues.kept.value.filter(({ league, savedAt }) => savedAt < league.changedAt);
  const content = makeBackup(await createBackup(app));
  if (!(await save({ name: `salao-${localDay(app.now())}.json`, type: 'application/json', content }))) return;
  for (const { key, league } of unsaved) await markSaved(app, key, league);
}
