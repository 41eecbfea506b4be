import { isRecord } from '../../record';
import {
  type Adjustment,
  type Club,
  type ClubId,
  createLeague,
  type League,
  type Match,
  meetingKey,
} from '../league';
import { openedTable } from '../opening';
import { scorersOf, spellScorers } from '../scorers/sides';
import { facing, spellSettlement } from '../settlement';

export type Subject =
  | { readonly kind: 'club' | 'withdrawal' | 'colour'; readonly club: Club }
  | { readonly kind: 'rulings'; readonly club: Club; readonly rulings: readonly Adjustment[] }
  | { readonly kind: 'pairing' | 'outcome' | 'schedule'; readonly match: Match }
  | { readonly kind: 'scorers'; readonly match: Match; readonly side: ClubId }
  /** `path` leads to it from the league, as in ['rules', 'scoring', 'win']. */
  | { readonly kind: 'setting'; readonly path: readonly string[]; readonly setting: unknown }
  | { readonly kind: 'opening' };

/** One thing that somebody entered, and that can change by itself. What is blank or as in a new league is no fact. */
export type Fact = Subject & {
  /** What it is about. Two devices that each add the same pairing give it the same key. */
  readonly key: string;
  /** What it says, to be compared. */
  readonly value: string;
  /** The keys of the facts that it cannot exist without. */
  readonly needs: readonly string[];
};

export type Facts = ReadonlyMap<string, Fact>;

/** Every other field of a league is a setting, so a new one is saved, compared and merged with no more code. */
const NOT_SETTINGS = [
  'id',
  'changedAt',
  'clubs',
  'matches',
  'adjustments',
  'opening',
  'tableSource',
  'history',
];

export const OPENING_KEY = 'opening';

function clubFactKey(club: ClubId): string {
  return `club:${club}`;
}

export function spellRuling({ points, origin, round, reason }: Adjustment): string {
  return JSON.stringify([points, origin, round, reason]);
}

export function rulingsFact(club: Club, rulings: readonly Adjustment[]): Fact {
  const value = rulings.map(spellRuling).sort().join();
  return { kind: 'rulings', club, rulings, key: `rulings:${club.id}`, value, needs: [clubFactKey(club.id)] };
}

function clubFacts(club: Club, adjustments: readonly Adjustment[]): Fact[] {
  const { id, name, withdrawal, colour } = club;
  const facts: Fact[] = [{ kind: 'club', club, key: clubFactKey(id), value: name, needs: [] }];
  if (withdrawal) {
    const value = `${withdrawal.matches} ${withdrawal.fromRound}${withdrawal.unlisted ? ' unlisted' : ''}`;
    facts.push({ kind: 'withdrawal', club, key: `withdrawal:${id}`, value, needs: [clubFactKey(id)] });
  }
  if (colour)
    facts.push({ kind: 'colour', club, key: `colour:${id}`, value: colour, needs: [clubFactKey(id)] });
  const rulings = adjustments.filter((adjustment) => adjustment.club === id);
  return rulings.length > 0 ? [...facts, rulingsFact(club, rulings)] : facts;
}

export function isScorersKey(key: string): boolean {
  return key.startsWith('scorers:');
}

export function scorersKey(meeting: string, side: ClubId): string {
  return `scorers:${side}:${meeting}`;
}

function matchFacts(match: Match, meeting: string): Fact[] {
  const { home, away, status, date, time, ground } = match;
  const key = `pairing:${meeting}`;
  const facts: Fact[] = [
    { kind: 'pairing', match, key, value: `${home}`, needs: [clubFactKey(home), clubFactKey(away)] },
  ];
  if (status !== 'scheduled') {
    const seen = home < away ? match : facing(match, { home: away, away: home });
    facts.push({
      kind: 'outcome',
      match,
      key: `outcome:${meeting}`,
      value: `${status} ${seen.score}${spellSettlement(seen)}`,
      needs: [key],
    });
  }
  if ((date ?? time ?? ground) !== null) {
    const value = JSON.stringify([date, time, ground]);
    facts.push({ kind: 'schedule', match, key: `schedule:${meeting}`, value, needs: [key] });
  }
  for (const side of match.scorers ? [home, away] : []) {
    const scorers = scorersOf(match, side);
    const value = spellScorers(scorers);
    if (scorers.length > 0)
      facts.push({ kind: 'scorers', match, side, key: scorersKey(meeting, side), value, needs: [key] });
  }
  return facts;
}

const DRAW_KEY = 'setting:cup.draw';

/** A cup's draw makes sense only whole, as does the schedule of one of its matches. */
function isOneSetting(path: readonly string[]): boolean {
  return path[0] === 'cup' && path.length === (path[1] === 'draw' ? 2 : 3);
}

function settingFacts(setting: unknown, blank: unknown, path: readonly string[]): Fact[] {
  if (isRecord(setting) && !isOneSetting(path)) {
    return Object.keys(setting)
      .filter((name) => path.length > 0 || !NOT_SETTINGS.includes(name))
      .sort()
      .flatMap((name) => settingFacts(setting[name], Object(blank)[name], [...path, name]));
  }
  const value = JSON.stringify(setting);
  if (setting === undefined || value === JSON.stringify(blank)) return [];
  const key = `setting:${path.join('.')}`;
  const needs = path[0] === 'cup' && key !== DRAW_KEY ? [DRAW_KEY] : [];
  return [{ kind: 'setting', path, setting, key, value, needs }];
}

// A save changes a few matches of a season, and keeps the others as the same objects.
const factsByMatch = new WeakMap<Match, Fact[]>();
const factsByLeague = new WeakMap<League, Facts>();

/**
 * All that a league says. Stored stamps go by these keys, and those in links and logs by this order, so a new kind of
 * fact must be one that no older league has.
 */
export function factsOf(league: League): Facts {
  const known = factsByLeague.get(league);
  if (known) return known;
  const facts = new Map<string, Fact>();
  const add = (fact: Fact): unknown => facts.set(fact.key, fact);
  settingFacts(league, createLeague('', '', []), []).forEach(add);
  for (const club of league.clubs) clubFacts(club, league.adjustments).forEach(add);
  for (const match of league.matches) {
    let own = factsByMatch.get(match) ?? matchFacts(match, meetingKey(match));
    factsByMatch.set(match, own);
    // A log written by hand can have a pair meet twice in one round.
    for (let again = 2; facts.has(own[0]?.key ?? ''); again++)
      own = matchFacts(match, `${meetingKey(match)}:${again}`);
    own.forEach(add);
  }
  if (league.opening)
    add({ kind: 'opening', key: OPENING_KEY, value: JSON.stringify(openedTable(league)), needs: [] });
  factsByLeague.set(league, facts);
  return facts;
}
