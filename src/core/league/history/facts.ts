import { oncePer } from '../../memoized';
import type { Adjustment, Club, League, Match } from '../league';
import { openedTable } from '../opening';
import { facing, spellSettlement } from '../outcomes';
import { scorersOf } from '../scorers/sides';
import { spellScorers } from '../scorers/versions';
import { type KeyedSubject, subjectsOf } from './subjects';

/** One thing that somebody entered, and that can change by itself. What is blank or as in a new league is no fact. */
export type Fact = KeyedSubject & {
  /** What it says, to be compared. */
  readonly value: string;
  /** The keys of the facts that it cannot exist without. */
  readonly needs: readonly string[];
};

export type Facts = ReadonlyMap<string, Fact>;

const DRAW_KEY = 'setting:cup.draw';

export function isScorersKey(key: string): boolean {
  return key.startsWith('scorers:');
}

export function spellRuling({ points, origin, round, reason }: Adjustment): string {
  return JSON.stringify([points, origin, round, reason]);
}

export function rulingsFact(club: Club, rulings: readonly Adjustment[]): Fact {
  const value = rulings.map(spellRuling).sort().join();
  return { kind: 'rulings', club, rulings, key: `rulings:${club.id}`, value, needs: [`club:${club.id}`] };
}

function spellOutcome(match: Match): string {
  const { home, away, status } = match;
  const seen = home < away ? match : facing(match, { home: away, away: home });
  return `${status} ${seen.score}${spellSettlement(seen)}`;
}

function spellWithdrawal({ withdrawal }: Club): string {
  return `${withdrawal?.matches} ${withdrawal?.fromRound}${withdrawal?.unlisted ? ' unlisted' : ''}`;
}

function factOf(league: League, subject: KeyedSubject): Fact {
  const fact = (value: string, ...needs: string[]): Fact => Object.assign(subject, { value, needs });
  // A match's other facts have its pairing's key after their own prefix.
  const pairing = (prefix: string): string => `pairing:${subject.key.slice(prefix.length + 1)}`;
  switch (subject.kind) {
    case 'setting':
      return fact(
        JSON.stringify(subject.setting),
        ...(subject.path[0] === 'cup' && subject.key !== DRAW_KEY ? [DRAW_KEY] : []),
      );
    case 'club':
      return fact(subject.club.name);
    case 'withdrawal':
      return fact(spellWithdrawal(subject.club), `club:${subject.club.id}`);
    case 'colour':
      return fact(`${subject.club.colour}`, `club:${subject.club.id}`);
    case 'rulings':
      return rulingsFact(subject.club, subject.rulings);
    case 'pairing':
      return fact(`${subject.match.home}`, `club:${subject.match.home}`, `club:${subject.match.away}`);
    case 'outcome':
      return fact(spellOutcome(subject.match), pairing('outcome'));
    case 'schedule':
      return fact(
        JSON.stringify([subject.match.date, subject.match.time, subject.match.ground]),
        pairing('schedule'),
      );
    case 'scorers':
      return fact(spellScorers(scorersOf(subject.match, subject.side)), pairing(`scorers:${subject.side}`));
    case 'opening':
      return fact(JSON.stringify(openedTable(league)));
  }
}

// A save changes a few matches of a season, and keeps the others as the same objects.
const factsByMatch = new WeakMap<Match, Fact[]>();

/** All that a league says, by key. */
export const factsOf = oncePer(
  (league: League): Facts => subjectsOf(league, (subject) => factOf(league, subject), factsByMatch),
);
