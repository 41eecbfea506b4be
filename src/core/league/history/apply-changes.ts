import { isRecord } from '../../record';
import { coloured, renamed } from '../clubs';
import { cupWithClubs } from '../cup/cup';
import {
  type Adjustment,
  type Club,
  createLeague,
  type League,
  type Match,
  UNPLAYED,
  UNSCHEDULED,
} from '../league';
import { facing, outcomeOf } from '../outcomes';
import { scorersOf, withScorers } from '../scorers/sides';
import { handOrdersAmong } from '../ties/settled-ties';
import { type Change, changesBetween } from './fact-changes';
import { type Fact, type Facts, factsOf } from './facts';
import { scorersKey } from './subjects';

/** The settings with the one at `path` replaced. With no value, it is again as in a new league. */
function withSetting(
  group: unknown,
  blank: unknown,
  [name, ...rest]: readonly string[],
  value: unknown,
): unknown {
  if (name === undefined) return value ?? blank;
  const { [name]: old, ...others } = isRecord(group) ? group : {};
  const changed = withSetting(old, Object(blank)[name], rest, value);
  return changed === undefined ? others : { ...others, [name]: changed };
}

function matchOf(pairing: Match, meeting: string, facts: Facts): Match {
  const [outcome, schedule] = ['outcome', 'schedule'].map((kind) => {
    const fact = facts.get(`${kind}:${meeting}`);
    return fact && 'match' in fact ? fact.match : undefined;
  });
  const { round, home, away } = pairing;
  const { date, time, ground } = schedule ?? UNSCHEDULED;
  const result = outcome ? outcomeOf(facing(outcome, pairing)) : UNPLAYED;
  const scorers = [home, away].flatMap((side) => {
    const fact = facts.get(scorersKey(meeting, side));
    return fact?.kind === 'scorers' ? scorersOf(fact.match, side) : [];
  });
  return withScorers(
    { round, home, away, ...result, date, time, ground, ...(outcome?.inOpening && { inOpening: true }) },
    scorers,
  );
}

/** The league with the other side of these changes, less whatever they leave without its club or match. The opening totals stay. */
export function applyChanges(league: League, changes: readonly Change[]): League {
  if (changes.length === 0) return league;
  const facts = new Map(factsOf(league));
  const touched = new Set<string | undefined>();
  let settings = league;
  for (const { key, mine, theirs } of changes) {
    if (theirs) facts.set(key, theirs);
    else facts.delete(key);
    const fact = theirs ?? mine;
    if (fact && 'match' in fact) touched.add(fact.kind === 'pairing' ? key : fact.needs[0]);
    if (fact?.kind !== 'setting') continue;
    const value = theirs && fact.setting;
    settings = withSetting(settings, createLeague('', '', []), fact.path, value) as League;
  }

  const clubOf = (given: Club): Club => {
    const held = league.clubs.find(({ id }) => id === given.id);
    const left = facts.get(`withdrawal:${given.id}`);
    return {
      ...coloured(held ? renamed(held, given.name) : given, facts.get(`colour:${given.id}`)?.value),
      withdrawal: left?.kind === 'withdrawal' ? left.club.withdrawal : null,
    };
  };
  const clubs: Club[] = [];
  const matches: Match[] = [];
  const rulings: Adjustment[] = [];
  const stands = (fact: Fact): boolean => fact.needs.every((key) => facts.has(key));
  for (const fact of [...facts.values()].filter(stands)) {
    if (fact.kind === 'club') clubs.push(clubOf(fact.club));
    else if (fact.kind === 'rulings') rulings.push(...fact.rulings);
    else if (fact.kind === 'pairing') {
      const meeting = fact.key.slice('pairing:'.length);
      matches.push(touched.has(fact.key) ? matchOf(fact.match, meeting, facts) : fact.match);
    }
  }
  const exists = (id: number | null): boolean => clubs.some((club) => club.id === id);
  const held = league.adjustments.filter((adjustment) => rulings.includes(adjustment));
  const { cup, ...plain } = settings;
  return {
    ...plain,
    ...(cup?.draw && { cup: cupWithClubs(cup, (club) => (exists(club) ? club : null)) }),
    clubs,
    matches,
    adjustments: [...held, ...rulings.filter((ruling) => !held.includes(ruling))],
    opening: league.opening && {
      ...league.opening,
      rows: league.opening.rows.filter(({ club }) => exists(club)),
    },
    ourClub: exists(settings.ourClub) ? settings.ourClub : null,
    ...handOrdersAmong(settings, exists),
  };
}

/** Saves a form: only what it changed since it was `opened`, so that it leaves alone what another tab has saved since. */
export function applyEdit(stored: League, opened: League, edited: League): League {
  return applyChanges(stored, changesBetween(opened, edited));
}

/** The league as if an earlier edit had not been made. Null if a later one has changed the same facts, or rests on them. */
export function withoutEdit(league: League, before: League, after: League): League | null {
  const changes = changesBetween(after, before);
  const isAsLeft = changes.every(({ key, mine }) => factsOf(league).get(key)?.value === mine?.value);
  if (!isAsLeft || JSON.stringify(before.opening) !== JSON.stringify(after.opening)) return null;
  const without = applyChanges(league, changes);
  return changesBetween(league, without).length === changes.length ? without : null;
}
