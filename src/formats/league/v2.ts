// Version 2 of a league: version 1, with more rules and what two devices need to merge it.
// Every addition is optional, and links and logs carry any optional field that is listed here.
import { type Cast, enums, fail, type Infer, object, tuple } from 'banditypes';
import { isRecord } from '../../core/record';
import { byKey, list, matching, orAbsent, orNull, where, wholeNumber } from '../schema';
import {
  clubV1,
  decidedV1,
  fieldsV1,
  matchOf,
  refersToItsOwnClubs,
  rulesV1,
  text,
  undecidedV1,
  V1_CRITERIA,
  V1_LIMITS,
  withdrawalV1,
  zonesV1,
} from './v1';

export const V2_LIMITS = { devices: 2_000, deviceId: 6, fingerprints: 2 ** 24, remembered: 2_000 } as const;

// A link writes these by their place, so new ones go at the end.
export const V2_CRITERIA = [...V1_CRITERIA, 'fewest-played'] as const;
export const V2_HEAD_TO_HEAD_FROM = ['all-met', 'season-end', 'goals-after-all-legs'] as const;

const deviceId = matching(/^[\da-z]{6}$/);
const count = wholeNumber(0, 2 ** 31);

const seen = where(byKey(deviceId, count), (all) => Object.keys(all).length <= V2_LIMITS.devices);

const stamp = matching(/^[\da-z]{6}:\d{1,10}$/);
// A thousand facts share a few dozen stamps. `Object.values` takes half as long again to list them.
const stamps: Cast<Record<string, string>> = (given) => {
  const all = isRecord(given) ? given : fail();
  for (const one of new Set(Object.keys(all).map((key) => all[key]))) stamp(one);
  return given as Record<string, string>;
};

const history = object({
  seen,
  scorersSeen: orAbsent(seen),
  stamps,
  replaced: list(wholeNumber(0, V2_LIMITS.fingerprints - 1), V2_LIMITS.remembered),
  lastTable: orAbsent(list(wholeNumber(0, V2_LIMITS.fingerprints - 1), V1_LIMITS.clubs)),
  mostPlayed: wholeNumber(0, 2 ** 33),
});

const yes = orAbsent(enums([true] as const));

const scorer = object({
  club: clubV1.id,
  name: text,
  goals: wholeNumber(1, V1_LIMITS.goals),
  own: yes,
});
const scorers = orAbsent(list(scorer, 2 * V1_LIMITS.goals));

const decided = {
  ...decidedV1,
  extraTime: yes,
  penalties: orAbsent(decidedV1.score),
  lots: orAbsent(enums(['home', 'away'] as const)),
  scorers,
};
const undecided = { ...undecidedV1, scorers };
const { date, time, ground } = decidedV1;

const place = wholeNumber(0, V1_LIMITS.clubs);
const stageKey = matching(/^[1-4]?\d$/);
const placeInGroup: Cast<readonly [number, number]> = tuple([place, place] as const);
const entrant = enums(['third', null] as const)
  .or(clubV1.id)
  .or(placeInGroup);
const cup = object({
  draw: object({
    groups: orAbsent(
      object({
        clubs: list(list(clubV1.id, V1_LIMITS.clubs), V1_LIMITS.clubs),
        topOfEach: place,
        bestThirds: place,
      }),
    ),
    lines: orAbsent(list(entrant, 256)),
  }),
  awayGoals: yes,
  thirdPlace: yes,
  twoLegs: orAbsent(byKey(stageKey, enums([true] as const))),
  names: orAbsent(byKey(stageKey, text)),
  schedules: orAbsent(byKey(matching(/^\d{3}-\d{1,3}$/), object({ date, time, ground }))),
  recalled: orAbsent(list(object({ stage: place, club: clubV1.id }), V1_LIMITS.matches)),
});

/** A draw has each club once, and its bracket halves down to a final. */
function hasSoundDraw({ clubs, cup }: Pick<LeagueV2, 'clubs' | 'cup'>): boolean {
  const { groups, lines = [null, null] } = cup?.draw ?? {};
  const drawn = [...(groups?.clubs.flat() ?? []), ...lines.filter((line) => typeof line === 'number')];
  return (
    lines.length > 1 &&
    Number.isInteger(Math.log2(lines.length)) &&
    new Set(drawn).size === drawn.length &&
    drawn.every((club) => clubs.some(({ id }) => id === club))
  );
}

const withdrawal = {
  ...withdrawalV1,
  unlisted: yes,
};
const afterRound = orAbsent(wholeNumber(0, V1_LIMITS.rounds));

/** As much of a league as the lines of a log spell out. */
const spelt = {
  ...fieldsV1,
  clubs: list(object({ ...clubV1, withdrawal: orNull(object(withdrawal)) }), V1_LIMITS.clubs),
  matches: list(matchOf(object(decided), object(undecided)), V1_LIMITS.matches),
  cup: orAbsent(cup),
  publishesScorers: yes,
  onlyOurScorers: yes,
  rules: object({
    ...rulesV1,
    criteria: list(enums(V2_CRITERIA), V2_CRITERIA.length),
    headToHeadFrom: enums(V2_HEAD_TO_HEAD_FROM),
  }),
  zones: object({
    ...zonesV1,
    promotedName: orAbsent(text),
    relegatedName: orAbsent(text),
  }),
  settledTies: orAbsent(
    list(object({ clubs: list(clubV1.id, V1_LIMITS.clubs), played: count }), V1_LIMITS.matches),
  ),
};

export const speltLeague = object(spelt);

const shape = object({
  ...spelt,
  clubs: list(
    object({
      ...clubV1,
      withdrawal: orNull(object({ ...withdrawal, afterRound })),
      firstName: orAbsent(text),
      colour: orAbsent(matching(/^#[\da-f]{6}$/)),
    }),
    V1_LIMITS.clubs,
  ),
  matches: list(
    matchOf(object({ ...decided, inOpening: yes }), object({ ...undecided, inOpening: yes })),
    V1_LIMITS.matches,
  ),
  history: orAbsent(history),
  timeZone: orAbsent(text),
});

export type LeagueV2 = Infer<typeof shape>;
export type SpeltLeague = Infer<typeof speltLeague>;
export type RulesV2 = LeagueV2['rules'];
export type HistoryV2 = Infer<typeof history>;

export const leagueV2: Cast<LeagueV2> = where(
  shape,
  (league) => refersToItsOwnClubs(league) && hasSoundDraw(league),
);
