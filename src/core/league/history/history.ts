import { checksumOf } from '../../checksum';
import { oncePer } from '../../memoized';
import type { History, League } from '../league';
import { isDecided, meetingKey } from '../league';
import { reachedRound } from '../rounds';
import { type Change, changesBetween, lacking } from './fact-changes';
import { factsOf, isScorersKey } from './facts';
import { gainsBetween, replacedBy } from './fingerprints';
import { parseStamp } from './stamps';
import { OPENING_KEY } from './subjects';

export const DEVICE_ID_LENGTH = 6;
const MOST_REMEMBERED = 2_000;

/** Matches with a result, listed or in the opening totals, counted for both clubs and whatever a withdrawal makes of them. */
export function timesPlayed(league: League): number {
  const hidden = league.opening?.rows.reduce((sum, row) => sum + (row.played ?? 0), 0) ?? 0;
  return 2 * league.matches.filter(isDecided).length + hidden;
}

/** One save, named after the league's content: whoever holds that same league agrees on it. */
const firstHistory = oncePer((league: League): History => {
  const facts = [...factsOf(league).values()];
  const content = checksumOf(league.id + facts.map(({ key, value }) => `${key} ${value}`).join());
  const device = content.toString(36).padStart(DEVICE_ID_LENGTH, '0').slice(-DEVICE_ID_LENGTH);
  const stamp = `${device}:1`;
  const stamps: Record<string, string> = {};
  for (const { key } of facts) stamps[key] = stamp;
  return { seen: { [device]: 1 }, stamps, replaced: [], mostPlayed: timesPlayed(league) };
});

export function historyOf(league: League): History {
  return league.history ?? firstHistory(league);
}

type Seen = History['seen'];

function seenOfScorers({ seen, scorersSeen }: History): Seen {
  return scorersSeen ?? seen;
}

function covers(seen: Seen, other: Seen): boolean {
  return Object.entries(other).every(([device, counter]) => (seen[device] ?? 0) >= counter);
}

function latestOf(a: Seen, b: Seen): Seen {
  const seen = { ...a };
  for (const [device, counter] of Object.entries(b)) seen[device] = Math.max(seen[device] ?? 0, counter);
  return seen;
}

/** Whether it has seen what the save with this stamp wrote under this key. */
export function hasSeen(history: History, key: string, stamp?: string): boolean {
  const { device, save } = parseStamp(stamp);
  return ((isScorersKey(key) ? seenOfScorers(history) : history.seen)[device] ?? 0) >= save;
}

/** Whether it has seen the other's every save, if perhaps without the scorers. */
export function hasSeenAll(history: History, other: History): boolean {
  return covers(history.seen, other.seen);
}

/** Whether the other has nothing to tell it, not even a scorer. */
export function knowsAll(history: History, other: History): boolean {
  return hasSeenAll(history, other) && covers(seenOfScorers(history), seenOfScorers(other));
}

/** The history with one of this device's own saves as its last. */
function withOwnSave(history: History, device: string, counter: number): History {
  const { seen, scorersSeen } = history;
  return {
    ...history,
    seen: { ...seen, [device]: counter },
    ...(scorersSeen && { scorersSeen: { ...scorersSeen, [device]: counter } }),
  };
}

/** Whether a step of this device took in the saves of another. */
export function isMerge(before: History, after: History, device: string): boolean {
  return !knowsAll(withOwnSave(before, device, Infinity), after);
}

/** Two leagues made apart are one from the day that they are merged. */
export function isSameLeague(a: League, b: League): boolean {
  return a.id === b.id || Object.keys(a.history?.seen ?? {}).some((device) => b.history?.seen[device]);
}

/** All that either knows, but for the stamps. */
export function joinHistories(mine: History, theirs: History): Omit<History, 'stamps'> {
  const seen = latestOf(mine.seen, theirs.seen);
  const scorersSeen = latestOf(seenOfScorers(mine), seenOfScorers(theirs));
  const more = lacking(theirs.replaced, mine.replaced, Number);
  return {
    seen,
    ...(!covers(scorersSeen, seen) && { scorersSeen }),
    replaced: [...mine.replaced, ...more],
    mostPlayed: Math.max(mine.mostPlayed, theirs.mostPlayed),
    ...(mine.lastTable && { lastTable: mine.lastTable }),
  };
}

function stampsWithout({ stamps }: History, keys: readonly string[]): Record<string, string> {
  // Spreading a long season's stamps takes twice as long.
  const rest: Record<string, string> = {};
  for (const key of Object.keys(stamps)) rest[key] = stamps[key] ?? '';
  for (const key of keys) delete rest[key];
  return rest;
}

/** An edit keeps most matches as the same objects, and a long season has too many to compare at every save. */
function withoutShared(league: League, other: League): League {
  const shared = new Set(other.matches);
  return { ...league, matches: league.matches.filter((match) => match.inOpening || !shared.has(match)) };
}

/** A result of a round gone by stamps its pairing too, so that a league without dates can tell it from a correction. */
function latePairings(before: League, changes: readonly Change[]): string[] {
  return changes.flatMap(({ mine, theirs }) => {
    const isFirst =
      theirs?.kind === 'outcome' &&
      theirs.match.score &&
      !(mine?.kind === 'outcome' && isDecided(mine.match));
    const isLate =
      isFirst &&
      !before.cup &&
      theirs.match.round < reachedRound(before) &&
      before.matches.some(({ date }) => !date);
    return isLate ? `pairing:${meetingKey(theirs.match)}` : [];
  });
}

/**
 * Stamps an edit as this device's next save. A merge or an undo brings its own history, and leaves in it no stamp for
 * the facts that it writes.
 */
export function recordSave(before: League, after: League, device: string): League {
  const held = historyOf(before);
  const old = withoutShared(before, after);
  const changes = changesBetween(old, withoutShared(after, before));
  const brought = after.history !== before.history && after.history;
  const history = brought || {
    ...held,
    replaced: [...held.replaced, ...replacedBy(old, changes)],
  };
  const written = brought
    ? [...factsOf(after).keys()].filter((key) => !brought.stamps[key])
    : [...changes.flatMap(({ key, theirs }) => (theirs ? key : [])), ...latePairings(before, changes)];
  const opensTable =
    !brought && changes.some(({ key }) => key === OPENING_KEY) && timesPlayed(after) > timesPlayed(before);
  const lastTable = opensTable ? gainsBetween(before, after) : history.lastTable;
  const counter = (held.seen[device] ?? 0) + 1;
  const stamps = stampsWithout(history, brought ? [] : changes.map(({ key }) => key));
  for (const key of written) stamps[key] = `${device}:${counter}`;
  // A save that only removes leaves no stamp, but must still make this version the later one.
  const isWrite = written.length + changes.length > 0 || history.replaced.length > held.replaced.length;
  const { seen, scorersSeen } = isWrite ? withOwnSave(history, device, counter) : history;
  return {
    ...after,
    history: {
      seen,
      ...(scorersSeen && { scorersSeen }),
      stamps,
      replaced: history.replaced.slice(-MOST_REMEMBERED),
      mostPlayed: Math.max(history.mostPlayed, timesPlayed(after)),
      ...(lastTable && { lastTable }),
    },
  };
}

/** A save that can be undone. */
export interface Save {
  readonly before: League;
  /** It took in another device's saves. */
  readonly wasMerge: boolean;
  /** What it entered has since gone out in a file. */
  readonly wasDownloaded?: boolean;
  /** The fingerprints that undoing later saves has left, which undoing this one must keep. */
  readonly undoneSince?: readonly number[];
}

/** The fingerprints that a league has gained since an earlier version. */
export function replacedSince(before: League, after: League): number[] {
  const known = new Set(historyOf(before).replaced);
  return historyOf(after).replaced.filter((fingerprint) => !known.has(fingerprint));
}

/**
 * The league as it was before a save, to be saved again. Undoing an entry is a save like any other, which other devices
 * follow. Undoing a merge forgets having seen it, so that it neither deletes the others' work nor stops a second try.
 */
export function undone(current: League, save: Save, device: string): League {
  const { before, wasMerge, wasDownloaded, undoneSince = [] } = save;
  const [now, then] = [historyOf(current), historyOf(before)];
  const isOwnWrite = (key: string): boolean =>
    now.stamps[key] !== then.stamps[key] && Boolean(now.stamps[key]?.startsWith(device));
  const changes = changesBetween(current, before);
  // An old message or file must not bring back unasked a result or ruling that was undone, nor anything downloaded.
  const remembered = changes.filter(
    ({ mine }) => wasDownloaded || ['outcome', 'rulings', 'withdrawal'].includes(mine?.kind ?? ''),
  );
  const history = wasMerge
    ? {
        ...then,
        stamps: stampsWithout(then, Object.keys(then.stamps).filter(isOwnWrite)),
      }
    : {
        ...then,
        seen: now.seen,
        scorersSeen: now.scorersSeen,
        stamps: stampsWithout(
          now,
          changes.map(({ key }) => key),
        ),
        replaced: [...then.replaced, ...undoneSince, ...replacedBy(current, remembered)],
        mostPlayed: (wasDownloaded ? now : then).mostPlayed,
      };
  return { ...before, history: withOwnSave(history, device, now.seen[device] ?? 0) };
}
