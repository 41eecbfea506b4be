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
import { scorersOf } from '../scorers/sides';

export type Subject =
  | { readonly kind: 'club' | 'withdrawal' | 'colour'; readonly club: Club }
  | { readonly kind: 'rulings'; readonly club: Club; readonly rulings: readonly Adjustment[] }
  | { readonly kind: 'pairing' | 'outcome' | 'schedule'; readonly match: Match }
  | { readonly kind: 'scorers'; readonly match: Match; readonly side: ClubId }
  /** `path` leads to it from the league, as in ['rules', 'scoring', 'win']. */
  | { readonly kind: 'setting'; readonly path: readonly string[]; readonly setting: unknown }
  | { readonly kind: 'opening' };

export type KeyedSubject = Subject & {
  /** Two devices that each add the same pairing give it the same key. */
  readonly key: string;
};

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

function clubSubjects(club: Club, adjustments: readonly Adjustment[]): KeyedSubject[] {
  const rulings = adjustments.filter((adjustment) => adjustment.club === club.id);
  const subjects: KeyedSubject[] = [{ kind: 'club', club, key: `club:${club.id}` }];
  for (const kind of ['withdrawal', 'colour'] as const)
    if (club[kind]) subjects.push({ kind, club, key: `${kind}:${club.id}` });
  return rulings.length > 0
    ? [...subjects, { kind: 'rulings', club, rulings, key: `rulings:${club.id}` }]
    : subjects;
}

export function scorersKey(meeting: string, side: ClubId): string {
  return `scorers:${side}:${meeting}`;
}

function matchSubjects(match: Match, meeting: string): KeyedSubject[] {
  const { home, away, status, date, time, ground } = match;
  const subjects: KeyedSubject[] = [{ kind: 'pairing', match, key: `pairing:${meeting}` }];
  if (status !== 'scheduled') subjects.push({ kind: 'outcome', match, key: `outcome:${meeting}` });
  if ((date ?? time ?? ground) !== null)
    subjects.push({ kind: 'schedule', match, key: `schedule:${meeting}` });
  for (const side of match.scorers ? [home, away] : [])
    if (scorersOf(match, side).length > 0)
      subjects.push({ kind: 'scorers', match, side, key: scorersKey(meeting, side) });
  return subjects;
}

/** A cup's draw makes sense only whole, as does the schedule of one of its matches. */
function isOneSetting(path: readonly string[]): boolean {
  return path[0] === 'cup' && path.length === (path[1] === 'draw' ? 2 : 3);
}

function settingSubjects(setting: unknown, blank: unknown, path: readonly string[]): KeyedSubject[] {
  if (isRecord(setting) && !isOneSetting(path)) {
    return Object.keys(setting)
      .filter((name) => path.length > 0 || !NOT_SETTINGS.includes(name))
      .sort()
      .flatMap((name) => settingSubjects(setting[name], Object(blank)[name], [...path, name]));
  }
  if (setting === undefined || JSON.stringify(setting) === JSON.stringify(blank)) return [];
  return [{ kind: 'setting', path, setting, key: `setting:${path.join('.')}` }];
}

/**
 * All that a league says something about, as `describe` gives each. Stored stamps go by these keys, and those in links
 * and logs by this order, so a new kind must be one that no older league has. `known` spares describing a match again.
 */
export function subjectsOf<Described extends KeyedSubject>(
  league: League,
  describe: (subject: KeyedSubject) => Described,
  known?: WeakMap<Match, Described[]>,
): Map<string, Described> {
  const all = new Map<string, Described>();
  const add = (one: Described): unknown => all.set(one.key, one);
  settingSubjects(league, createLeague('', '', []), [])
    .map(describe)
    .forEach(add);
  for (const club of league.clubs) clubSubjects(club, league.adjustments).map(describe).forEach(add);
  for (const match of league.matches) {
    let own = known?.get(match) ?? matchSubjects(match, meetingKey(match)).map(describe);
    known?.set(match, own);
    // A log written by hand can have a pair meet twice in one round.
    for (let again = 2; all.has(own[0]?.key ?? ''); again++)
      own = matchSubjects(match, `${meetingKey(match)}:${again}`).map(describe);
    own.forEach(add);
  }
  if (league.opening) add(describe({ kind: 'opening', key: OPENING_KEY }));
  return all;
}
