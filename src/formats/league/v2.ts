// Version 2 of a league: version 1, with more rules and what two devices need to merge it.
// Every addition is optional, and links and logs carry any optional field that is listed here.
import * as v from 'valibot';
import { wholeNumber } from '../schema';
import {
  clubV1,
  list,
  matchV1,
  refersToItsOwnClubs,
  rulesV1,
  shapeV1,
  text,
  V1_CRITERIA,
  V1_LIMITS,
} from './v1';

export const V2_LIMITS = { devices: 2_000, deviceId: 6, fingerprints: 2 ** 24, remembered: 2_000 } as const;

// A link writes these by their place, so new ones go at the end.
export const V2_CRITERIA = [...V1_CRITERIA, 'fewest-played'] as const;
export const V2_HEAD_TO_HEAD_FROM = ['all-met', 'season-end', 'goals-after-all-legs'] as const;

const deviceId = v.pipe(v.string(), v.regex(/^[\da-z]{6}$/));
const count = wholeNumber(0, 2 ** 31);

const seen = v.pipe(v.record(deviceId, count), v.maxEntries(V2_LIMITS.devices));

const stamp = v.pipe(v.string(), v.regex(/^[\da-z]{6}:\d{1,10}$/));
// A thousand facts share a few dozen stamps.
const stamps = v.custom<Record<string, string>>(
  (given) =>
    typeof given === 'object' &&
    given !== null &&
    [...new Set(Object.values(given))].every((one) => v.is(stamp, one)),
);

const history = v.object({
  seen,
  scorersSeen: v.exactOptional(seen),
  stamps,
  replaced: list(wholeNumber(0, V2_LIMITS.fingerprints - 1), V2_LIMITS.remembered),
  lastTable: v.exactOptional(list(wholeNumber(0, V2_LIMITS.fingerprints - 1), V1_LIMITS.clubs)),
  mostPlayed: wholeNumber(0, 2 ** 33),
});

const inOpening = v.exactOptional(v.literal(true));
const [decided, undecided] = matchV1.options;

const scorer = v.object({
  club: clubV1.entries.id,
  name: text,
  goals: wholeNumber(1, V1_LIMITS.goals),
  own: v.exactOptional(v.literal(true)),
});
const scorers = v.exactOptional(list(scorer, 2 * V1_LIMITS.goals));

const yes = v.exactOptional(v.literal(true));
const settlement = {
  extraTime: yes,
  penalties: v.exactOptional(decided.entries.score),
  lots: v.exactOptional(v.picklist(['home', 'away'])),
};

const place = wholeNumber(0, V1_LIMITS.clubs);
const stageKey = v.pipe(v.string(), v.regex(/^[1-4]?\d$/));
const entrant = v.union([
  clubV1.entries.id,
  v.pipe(v.tuple([place, place]), v.readonly()),
  v.literal('third'),
  v.null(),
]);
const cup = v.object({
  draw: v.object({
    groups: v.exactOptional(
      v.object({
        clubs: list(list(clubV1.entries.id, V1_LIMITS.clubs), V1_LIMITS.clubs),
        topOfEach: place,
        bestThirds: place,
      }),
    ),
    lines: v.exactOptional(list(entrant, 256)),
  }),
  awayGoals: yes,
  thirdPlace: yes,
  twoLegs: v.exactOptional(v.record(stageKey, v.literal(true))),
  names: v.exactOptional(v.record(stageKey, text)),
  schedules: v.exactOptional(
    v.record(v.pipe(v.string(), v.regex(/^\d{3}-\d{1,3}$/)), v.pick(decided, ['date', 'time', 'ground'])),
  ),
  recalled: v.exactOptional(list(v.object({ stage: place, club: clubV1.entries.id }), V1_LIMITS.matches)),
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
  ...clubV1.entries.withdrawal.wrapped.entries,
  unlisted: v.exactOptional(v.literal(true)),
};
const afterRound = v.exactOptional(wholeNumber(0, V1_LIMITS.rounds));

/** As much of a league as the lines of a log spell out. */
export const speltLeague = v.object({
  ...shapeV1.entries,
  clubs: list(v.object({ ...clubV1.entries, withdrawal: v.nullable(v.object(withdrawal)) }), V1_LIMITS.clubs),
  matches: list(
    v.variant('status', [
      v.object({ ...decided.entries, ...settlement, scorers }),
      v.object({ ...undecided.entries, scorers }),
    ]),
    V1_LIMITS.matches,
  ),
  cup: v.exactOptional(cup),
  publishesScorers: v.exactOptional(v.literal(true)),
  onlyOurScorers: v.exactOptional(v.literal(true)),
  rules: v.object({
    ...rulesV1.entries,
    criteria: list(v.picklist(V2_CRITERIA), V2_CRITERIA.length),
    headToHeadFrom: v.picklist(V2_HEAD_TO_HEAD_FROM),
  }),
  zones: v.object({
    ...shapeV1.entries.zones.entries,
    promotedName: v.exactOptional(text),
    relegatedName: v.exactOptional(text),
  }),
  settledTies: v.exactOptional(
    list(v.object({ clubs: list(clubV1.entries.id, V1_LIMITS.clubs), played: count }), V1_LIMITS.matches),
  ),
});

const withScore = v.object({ ...decided.entries, ...settlement, scorers, inOpening });
const withoutScore = v.object({ ...undecided.entries, scorers, inOpening });

const shape = v.object({
  ...speltLeague.entries,
  clubs: list(
    v.object({
      ...clubV1.entries,
      withdrawal: v.nullable(v.object({ ...withdrawal, afterRound })),
      firstName: v.exactOptional(text),
      colour: v.exactOptional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/))),
    }),
    V1_LIMITS.clubs,
  ),
  matches: list(
    v.lazy((match) => (Object(match).score ? withScore : withoutScore)),
    V1_LIMITS.matches,
  ),
  history: v.optional(history),
  timeZone: v.exactOptional(text),
});

export type LeagueV2 = v.InferOutput<typeof shape>;
export type SpeltLeague = v.InferOutput<typeof speltLeague>;
export type RulesV2 = LeagueV2['rules'];
export type HistoryV2 = v.InferOutput<typeof history>;

export const leagueV2: v.GenericSchema<unknown, LeagueV2> = v.pipe(
  shape,
  v.check((league: LeagueV2) => refersToItsOwnClubs(league) && hasSoundDraw(league)),
);
