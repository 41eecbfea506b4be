// What a league remembers of things that it no longer holds, by which to know them when they come again.

import { checksumOf } from '../../checksum';
import type { Club, History, League } from '../league';
import { clubIdentity } from '../names/club-identity';
import { spellSettlement } from '../outcomes';
import { computeTable } from '../table';
import type { Figure } from '../totals';
import type { Change } from './fact-changes';
import { saysMore } from './fact-changes';
import type { Fact } from './facts';
import { factsOf } from './facts';
import type { Subject } from './subjects';
import { OPENING_KEY } from './subjects';

const FINGERPRINTS = 2 ** 24;
/** Removing more pairings at once is a new draw, not a correction of each. */
const MOST_PAIRINGS_CORRECTED = 12;

/** Gives facts of these leagues' clubs a number that is the same on every device. */
export function fingerprinter(...leagues: readonly League[]): (fact: Subject) => number {
  const names = new Map(
    leagues.toReversed().flatMap(({ clubs }) => clubs.map((club) => [club.id, clubIdentity(club)])),
  );
  const subjectOf = (fact: Subject): string => {
    if ('club' in fact) return `${names.get(fact.club.id)}`;
    if (!('match' in fact)) return 'path' in fact ? fact.path.join('.') : '';
    const { home, away, round, status, score } = fact.match;
    if (fact.kind === 'scorers') return `${names.get(fact.side)} ${round}`;
    return `${names.get(home)} ${names.get(away)} ${round} ${fact.kind === 'outcome' ? `${status} ${score}${spellSettlement(fact.match)}` : ''}`;
  };
  return (fact) => checksumOf(`${fact.kind} ${subjectOf(fact)}`) % FINGERPRINTS;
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

/** Whether the club was withdrawn, and then put back. */
export function wasReinstated(league: League, club: Club): boolean {
  const remembered = league.history?.replaced ?? [];
  return !club.withdrawal && remembered.includes(fingerprinter(league)({ kind: 'withdrawal', club }));
}

export function timesReplaced({ replaced }: History, fingerprint: number): number {
  return replaced.reduce((times, other) => times + Number(other === fingerprint), 0);
}

export function gainOf(club: Club, goals: readonly number[]): number {
  return checksumOf(`gain ${clubIdentity(club)} ${goals}`) % FINGERPRINTS;
}

/** The scores of the clubs that have played one match more, which is all that a table tells of a round. */
export function gainsBetween(before: League, after: League): number[] {
  const old = new Map(computeTable(before).rows.map((row) => [row.club, row]));
  return computeTable(after).rows.flatMap((row) => {
    const gain = (figure: Figure): number =>
      (row[figure] ?? Number.NaN) - (old.get(row.club)?.[figure] ?? Number.NaN);
    const club = after.clubs.find(({ id }) => id === row.club);
    return club && gain('played') === 1 ? gainOf(club, [gain('goalsFor'), gain('goalsAgainst')]) : [];
  });
}
