import type { Arcade } from '../core/hangman/arcade';
import { ARCADE_DOCUMENTS } from '../formats/stored/arcade';
import { ARCADE_KEY } from '../formats/stored/arcade-upgrade';
import type { Backup } from '../formats/stored/backup';
import { parseEnvelope, type Unreadable } from '../formats/stored/document';
import { DRAFT_KEY_PREFIX, draftKind } from '../formats/stored/draft';
import { type KeptLeague, keptLeagueKind } from '../formats/stored/league';
import type { App } from './app';
import { LEAGUE_KEY_PREFIX, leaguesOf } from './league/leagues';

/** How a part of a backup stands to what is on the device. */
type Freshness = 'new' | 'same' | 'newer' | 'older' | 'differs';

export type BackupPart = {
  readonly key: string;
  readonly standing: Freshness;
  /** False if it could not be stored. */
  restore(): Promise<boolean>;
} & ({ readonly kind: 'league'; readonly kept: KeptLeague } | { readonly kind: 'arcade' | 'preferences' });

export interface BackupContents {
  readonly parts: readonly BackupPart[];
  readonly unreadable: readonly Unreadable[];
}

function isWorthKeeping(key: string): boolean {
  return (
    key in ARCADE_DOCUMENTS ||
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

function leaguePart(app: App, backup: Backup, key: string, kept: KeptLeague): BackupPart {
  const { league, role, deleted } = kept;
  const leagues = leaguesOf(app);
  const here = (deleted ? leagues.deleted : leagues.kept)
    .peek()
    .filter((held) => held.league.id === league.id && held.role === role);
  const held = here.find((candidate) => candidate.league.changedAt === league.changedAt) ?? here[0];
  const age = held && league.changedAt - held.league.changedAt;

  async function restore(): Promise<boolean> {
    // Nothing is written over: the backup's league gets a place of its own, and the one it replaces goes to Deleted leagues.
    const restoredKey = await leagues.add(league, role);
    if (!restoredKey) return false;
    if (deleted) return leagues.mark(restoredKey, { deleted });
    const draft = parseEnvelope(backup.documents[DRAFT_KEY_PREFIX + key], draftKind);
    if (draft.ok)
      await app.documents.open(DRAFT_KEY_PREFIX + restoredKey, draftKind).change(() => draft.value.data);
    return held ? leagues.mark(held.key, { deleted: true }) : true;
  }
  const standing = age === undefined ? 'new' : age === 0 ? 'same' : age > 0 ? 'newer' : 'older';
  return { kind: 'league', key, kept, standing, restore };
}

/** Merely opening hangman stores a game, which is nothing to protect. */
function isUntouched(key: string, data: unknown): boolean {
  const arcade = key === ARCADE_KEY ? (data as Arcade | null) : null;
  return (
    data === null || (arcade?.scores.lastChangeId === 0 && Object.keys(arcade.play.endings).length === 0)
  );
}

/** What a backup holds and what restoring each part would mean. It changes nothing. */
export async function inspectBackup(app: App, backup: Backup): Promise<BackupContents> {
  await leaguesOf(app).loaded;
  const parts: BackupPart[] = [];
  const unreadable: Unreadable[] = [];
  for (const [key, stored] of Object.entries(backup.documents)) {
    if (!key.startsWith(LEAGUE_KEY_PREFIX)) continue;
    const parsed = parseEnvelope(stored, keptLeagueKind);
    if (parsed.ok) parts.push(leaguePart(app, backup, key, parsed.value.data));
    else unreadable.push(parsed.problem);
  }

  for (const [key, kind] of Object.entries(ARCADE_DOCUMENTS)) {
    if (!(key in backup.documents)) continue;
    const parsed = parseEnvelope(backup.documents[key], kind);
    if (!parsed.ok) {
      unreadable.push(parsed.problem);
      continue;
    }
    const document = app.documents.open(key, kind);
    await document.loaded;
    const { data } = parsed.value;
    const isSame = JSON.stringify(document.data.peek()) === JSON.stringify(data);
    const standing = isSame ? 'same' : isUntouched(key, document.data.peek()) ? 'new' : 'differs';
    parts.push({ kind: 'arcade', key, standing, restore: () => document.change(() => data) });
  }

  if (backup.preferences) {
    const { language, theme } = backup.preferences;
    const current = app.settings.current.peek();
    const restore = async (): Promise<boolean> => {
      app.settings.set({ language, theme });
      return true;
    };
    const standing = current.language === language && current.theme === theme ? 'same' : 'new';
    parts.push({ kind: 'preferences', key: 'preferences', standing, restore });
  }
  // The league that was on screen is restored last, and so is on screen again.
  const isChosen = ({ key }: BackupPart): number => Number(key === backup.preferences?.league);
  return { parts: parts.sort((a, b) => isChosen(a) - isChosen(b)), unreadable };
}
