import CRC32 from 'crc-32';
import { clubIdentity } from './clubs';
import { countedMatches } from './counted-matches';
import {
  type Change,
  changesBetween,
  type Fact,
  factsOf,
  lacking,
  OPENING_KEY,
  type Subject,
  saysMore,
} from './facts';
import type { History, League } from './league';

export const DEVICE_ID_LENGTH = 6;
export const FINGERPRINTS = 2 ** 24;
const MOST_REMEMBERED = 2_000;
/** Removing more pairings at once is a new draw, not a correction of each. */
const MOST_PAIRINGS_CORRECTED = 12;

function hash(text: string): number {
  return CRC32.str(text) >>> 0;
}

export function timesPlayed(league: League): number {
  const hidden = league.opening?.rows.reduce((sum, row) => sum + (row.played ?? 0), 0) ?? 0;
  return 2 * countedMatches(league).length + hidden;
}

/** A league that has none begins with one save, named after its content: whoever holds that same league agrees on it. */
export function historyOf(league: League): History {
  if (league.history) return league.history;
  const facts = [...factsOf(league).values()];
  const content = hash(league.id + facts.map(({ key, value }) => `${key} ${value}`).join());
  const device = content.toString(36).padStart(DEVICE_ID_LENGTH, '0').slice(-DEVICE_ID_LENGTH);
  const stamps = Object.fromEntries(facts.map(({ key }) => [key, `${device}:1`]));
  return { seen: { [device]: 1 }, stamps, replaced: [], mostPlayed: timesPlayed(league) };
}

export function hasSeen({ seen }: History, stamp = ''): boolean {
  const [device = '', counter] = stamp.split(':');
  return (seen[device] ?? 0) >= Number(counter);
}

export function hasSeenAll(history: History, other: History): boolean {
  return Object.entries(other.seen).every(([device, counter]) => (history.seen[device] ?? 0) >= counter);
}

/** Two leagues made apart are one from the day that they are merged. */
export function isSameLeague(a: League, b: League): boolean {
  return a.id === b.id || Object.keys(a.history?.seen ?? {}).some((device) => b.history?.seen[device]);
}

/** Gives facts of these leagues' clubs a number that is the same on every device. */
export function fingerprinter(...leagues: readonly League[]): (fact: Subject) => number {
  const names = new Map(
    leagues.toReversed().flatMap(({ clubs }) => clubs.map((club) => [club.id, clubIdentity(club)])),
  );
  const subjectOf = (fact: Subject): string => {
    if ('club' in fact) return `${names.get(fact.club.id)}`;
    if (!('match' in fact)) return 'path' in fact ? fact.path.join('.') : '';
    const { home, away, round, status, score } = fact.match;
    // A list with no rounds may put a result that was removed in any of them.
    return `${names.get(home)} ${names.get(away)} ${fact.kind === 'outcome' ? `${status} ${score}` : round}`;
  };
  return (fact) => hash(`${fact.kind} ${subjectOf(fact)}`) % FINGERPRINTS;
}

/** The fingerprints of what these changes take back from `before`. What merely follows from one of them needs none. */
export function replacedBy(before: League, changes: readonly Change[]): number[] {
  const removed = new Set(changes.flatMap(({ key, theirs }) => (theirs ? [] : key)));
  const isGone = (fact?: Fact): boolean => fact?.needs.some((key) => removed.has(key)) ?? false;
  const pairings = changes.filter(({ mine, theirs }) => mine?.kind === 'pairing' && !theirs && !isGone(mine));
  const isNewDraw =
    pairings.length > MOST_PAIRINGS_CORRECTED ||
    changes.some(({ key, theirs }) => key === OPENING_KEY && theirs);
  const isTakenBack = (mine: Fact, theirs?: Fact): boolean => {
    if (mine.kind === 'outcome')
      return !saysMore(theirs, mine) && !isGone(factsOf(before).get(mine.needs[0] ?? ''));
    if (isGone(mine) || mine.kind === 'opening' || (mine.kind === 'pairing' && isNewDraw)) return false;
    return mine.kind === 'rulings' ? !saysMore(theirs, mine) : saysMore(mine, theirs);
  };
  return changes
    .flatMap(({ mine, theirs }) => (mine && isTakenBack(mine, theirs) ? mine : []))
    .map(fingerprinter(before));
}

export function timesReplaced({ replaced }: History, fingerprint: number): number {
  return replaced.reduce((times, other) => times + Number(other === fingerprint), 0);
}

/** All that either knows, but for the stamps. */
export function joinHistories(mine: History, theirs: History): Omit<History, 'stamps'> {
  const seen = { ...mine.seen };
  for (const [device, counter] of Object.entries(theirs.seen))
    seen[device] = Math.max(seen[device] ?? 0, counter);
  const more = lacking(theirs.replaced, mine.replaced, Number);
  return {
    seen,
    replaced: [...mine.replaced, ...more],
    mostPlayed: Math.max(mine.mostPlayed, theirs.mostPlayed),
  };
}

function stampsWithout({ stamps }: History, changes: readonly Change[]): History['stamps'] {
  const rest = { ...stamps };
  for (const { key } of changes) delete rest[key];
  return rest;
}

/** An edit keeps most matches as the same objects, and a long season has too many to compare at every save. */
function withoutShared(league: League, other: League): League {
  const shared = new Set(other.matches);
  return { ...league, matches: league.matches.filter((match) => match.inOpening || !shared.has(match)) };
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
    stamps: stampsWithout(held, changes),
    replaced: [...held.replaced, ...replacedBy(old, changes)],
  };
  const written = brought
    ? [...factsOf(after).keys()].filter((key) => !brought.stamps[key])
    : changes.flatMap(({ key, theirs }) => (theirs ? key : []));
  const counter = (held.seen[device] ?? 0) + 1;
  // A save that only removes leaves no stamp, but must still make this version the later one.
  const isWrite = written.length + changes.length > 0 || history.replaced.length > held.replaced.length;
  return {
    ...after,
    history: {
      seen: isWrite ? { ...history.seen, [device]: counter } : history.seen,
      stamps: {
        ...history.stamps,
        ...Object.fromEntries(written.map((key) => [key, `${device}:${counter}`])),
      },
      replaced: history.replaced.slice(-MOST_REMEMBERED),
      mostPlayed: Math.max(history.mostPlayed, timesPlayed(after)),
    },
  };
}

/**
 * The league as it was before a step, to be saved. Undoing an entry is a save like any other, which other devices
 * follow. Undoing a merge forgets having seen it, so that it neither deletes the others' work nor stops a second try.
 */
export function undone(current: League, before: League, wasMerge: boolean, device: string): League {
  const [now, then] = [historyOf(current), historyOf(before)];
  const isOwnWrite = (key: string): boolean =>
    now.stamps[key] !== then.stamps[key] && Boolean(now.stamps[key]?.startsWith(device));
  const history = wasMerge
    ? {
        ...then,
        stamps: stampsWithout(
          then,
          Object.keys(then.stamps)
            .filter(isOwnWrite)
            .map((key) => ({ key })),
        ),
      }
    : { ...then, seen: now.seen, stamps: stampsWithout(now, changesBetween(current, before)) };
  return { ...before, history: { ...history, seen: { ...history.seen, [device]: now.seen[device] ?? 0 } } };
}
