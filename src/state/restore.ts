import { type Signal, signal } from '@preact/signals';
import type { Arcade } from '../core/hangman/arcade';
import { typingAfter } from '../core/league/entry/follow-draft';
import type { TypedMatch } from '../core/league/entry/round-entry';
import { lacking } from '../core/league/history/fact-changes';
import { isSameLeague } from '../core/league/history/history';
import type { League } from '../core/league/league';
import { pairingKey } from '../core/league/pairings';
import { ageOf } from '../core/league/reconcile/age';
import { clubIdsHere } from '../core/league/reconcile/align-clubs';
import { ARCADE_DOCUMENTS } from '../formats/stored/arcade';
import { ARCADE_KEY } from '../formats/stored/arcade-unchecked';
import type { Backup } from '../formats/stored/backup';
import { type DocumentKind, parseEnvelope, type Unreadable } from '../formats/stored/document';
import { DRAFT_KEY_PREFIX, draftKind } from '../formats/stored/draft';
import { associationKind, type KeptLeague, keptLeagueKind } from '../formats/stored/league';
import type { App } from './app';
import { ASSOCIATION_KEY } from './league/association';
import { createReview, type Obstacle, type Review } from './league/import/review';
import { newId } from './league/keeping';
import { folderOf, type KeyedLeague, LEAGUE_KEY_PREFIX, leaguesOf } from './league/leagues';
import { saved } from './league/saving';
import { changeAll, type DocumentEdit, documentEdit } from './storage/change-all';

/** How a part of a backup stands to what is on the device. A league that is `held` is merged, difference by difference. */
type Presence = 'new' | 'same' | 'held' | 'differs';

export type BackupPart = {
  readonly key: string;
  readonly presence: Presence;
  /** What would put other data in the place of the device's own starts unticked. */
  readonly isTicked: Signal<boolean>;
  readonly edits: readonly DocumentEdit[];
} & (
  | {
      readonly kind: 'league';
      readonly kept: KeptLeague;
      readonly keyHere: string;
      readonly review?: Review;
      readonly typed: number;
    }
  | { readonly kind: 'arcade' | 'association' | 'preferences' }
);

export interface Restoring {
  readonly parts: readonly BackupPart[];
  readonly unreadable: readonly Unreadable[];
  /** Stores every ticked part, or none. */
  restore(): Promise<'restored' | 'nothing' | 'failed' | Obstacle>;
}

function offered(key: string, presence: Presence, edits: readonly DocumentEdit[]): Omit<BackupPart, 'kind'> {
  return { key, presence, edits, isTicked: signal(presence === 'new' || presence === 'held') };
}

function draftIn(backup: Backup, key: string): readonly TypedMatch[] {
  const draft = parseEnvelope(backup.documents[DRAFT_KEY_PREFIX + key], draftKind);
  return draft.ok ? draft.value.data : [];
}

function newLeaguePart(app: App, backup: Backup, key: string, kept: KeptLeague): BackupPart {
  const keyHere = LEAGUE_KEY_PREFIX + newId(app);
  const typed = draftIn(backup, key);
  const edits = [
    documentEdit(app, keyHere, keptLeagueKind, () => ({
      ...kept,
      savedAt: kept.league.changedAt,
      device: undefined,
      folder: folderOf(app),
    })),
    documentEdit(app, DRAFT_KEY_PREFIX + keyHere, draftKind, () => typed),
  ];
  return {
    ...offered(key, 'new', typed.length > 0 ? edits : edits.slice(0, 1)),
    kind: 'league',
    kept,
    keyHere,
    typed: 0,
  };
}

async function heldLeaguePart(
  app: App,
  backup: Backup,
  key: string,
  kept: KeptLeague,
  held: KeyedLeague,
): Promise<BackupPart> {
  const { league } = kept;
  const document = leaguesOf(app).document(held.key);
  const mine = (): League => document.data.value?.league ?? held.league;
  const review = createReview(
    () => ({ kind: 'backup', league }),
    mine,
    () => ({ id: league.id }),
  );

  const idHere = clubIdsHere(held.league, league);
  const arriving = draftIn(backup, key).map((match) => ({
    ...match,
    home: idHere(match.home),
    away: idHere(match.away),
  }));
  /** What is typed here stays, and so does a result that was saved after the backup's typing. */
  const newTyping = (here: readonly TypedMatch[]): TypedMatch[] => {
    const { theirs, league: merged } = review.reconciled.peek();
    const fates = arriving.map((typed) => typingAfter(typed, theirs, merged));
    return lacking(
      fates.filter((fate) => typeof fate !== 'string'),
      here,
      pairingKey,
    );
  };
  const draft = app.documents.open(DRAFT_KEY_PREFIX + held.key, draftKind);
  await draft.loaded;
  const typed = newTyping(draft.data.peek() ?? []).length;

  const edits = [
    documentEdit(app, held.key, keptLeagueKind, (stored) => saved(app, stored ?? held, review.applyOrThrow)),
    documentEdit(app, DRAFT_KEY_PREFIX + held.key, draftKind, (here) => [
      ...(here ?? []),
      ...newTyping(here ?? []),
    ]),
  ];
  const presence = review.reconciled.peek().differences.length + typed > 0 ? 'held' : 'same';
  return { ...offered(key, presence, edits), kind: 'league', kept, keyHere: held.key, review, typed };
}

async function leagueParts(app: App, backup: Backup, unreadable: Unreadable[]): Promise<BackupPart[]> {
  const leagues = leaguesOf(app);
  await leagues.loaded;
  const unclaimed = new Set([...leagues.kept.peek(), ...leagues.deleted.peek()]);
  const parts: BackupPart[] = [];
  for (const [key, stored] of Object.entries(backup.documents)) {
    if (!key.startsWith(LEAGUE_KEY_PREFIX)) continue;
    const parsed = parseEnvelope(stored, keptLeagueKind);
    if (!parsed.ok) {
      unreadable.push(parsed.problem);
      continue;
    }
    const kept = parsed.value.data;
    const versions = [...unclaimed].filter(
      ({ role, deleted, league }) =>
        role === kept.role && deleted === kept.deleted && isSameLeague(league, kept.league),
    );
    const same = versions.find(({ league }) => ageOf(league, kept.league).age === 'same');
    // A deleted league is a record of how it was, so nothing is merged into it.
    const held = same ?? (kept.deleted ? undefined : versions[0]);
    if (held) unclaimed.delete(held);
    parts.push(
      held ? await heldLeaguePart(app, backup, key, kept, held) : newLeaguePart(app, backup, key, kept),
    );
  }
  return parts;
}

/** Merely opening hangman stores a game, which is nothing to protect. */
function isUntouched(key: string, data: unknown): boolean {
  const arcade = key === ARCADE_KEY ? (data as Arcade | null) : null;
  return data === null || (arcade?.scores.lastId === 0 && Object.keys(arcade.play.endings).length === 0);
}

/** What a backup holds and what restoring each part would mean. Nothing changes until `restore`. */
export async function inspectBackup(app: App, backup: Backup): Promise<Restoring> {
  const unreadable: Unreadable[] = [];
  const parts = await leagueParts(app, backup, unreadable);
  const wholes: Record<string, DocumentKind<unknown>> = {
    [ASSOCIATION_KEY]: associationKind,
    ...ARCADE_DOCUMENTS,
  };
  for (const [key, kind] of Object.entries(wholes)) {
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
    const presence = isSame ? 'same' : isUntouched(key, document.data.peek()) ? 'new' : 'differs';
    parts.push({
      ...offered(key, presence, [documentEdit(app, key, kind, () => data)]),
      kind: key === ASSOCIATION_KEY ? 'association' : 'arcade',
    });
  }
  const { preferences } = backup;
  const { language, theme } = app.settings.current.peek();
  const isSameLook = preferences?.language === language && preferences.theme === theme;
  if (preferences)
    parts.push({ ...offered('preferences', isSameLook ? 'same' : 'new', []), kind: 'preferences' });

  const restore: Restoring['restore'] = async () => {
    const ticked = parts.filter(({ isTicked }) => isTicked.value);
    const leagues = ticked.flatMap((part) => (part.kind === 'league' ? part : []));
    const obstacle = leagues.map(({ review }) => review?.obstacle()).find(Boolean);
    if (obstacle) return obstacle;
    const changes = (part: BackupPart): boolean =>
      part.kind !== 'league' ||
      !part.review ||
      part.typed > 0 ||
      part.review.reconciled.value.league !== part.review.reconciled.value.mine;
    if (!ticked.some(changes)) return 'nothing';

    const live = leagues.filter(({ kept }) => !kept.deleted);
    const shown = live.find(({ key }) => key === preferences?.league) ?? live[0];
    const look = preferences &&
      ticked.some(({ kind }) => kind === 'preferences') && {
        language: preferences.language,
        theme: preferences.theme,
      };
    if (
      !(await changeAll(
        app,
        ticked.flatMap(({ edits }) => edits),
      ))
    )
      return 'failed';
    if (look) app.settings.set(look);
    if (shown) leaguesOf(app).select(shown.keyHere);
    if (live.length > 0) app.storage.persist();
    return 'restored';
  };
  return { parts, unreadable, restore };
}
