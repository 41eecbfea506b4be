// Version 2 of a league: version 1, with what two devices need to merge it. Every addition is optional, and links and
// logs carry any optional field that is listed here.
import * as v from 'valibot';
import { wholeNumber } from '../schema';
import { clubV1, list, matchV1, refersToItsOwnClubs, shapeV1, text, V1_LIMITS } from './v1';

export const V2_LIMITS = { devices: 2_000, deviceId: 6, fingerprints: 2 ** 24, remembered: 2_000 } as const;

const deviceId = v.pipe(v.string(), v.regex(/^[\da-z]{6}$/));
const count = wholeNumber(0, 2 ** 31);

const history = v.object({
  seen: v.pipe(v.record(deviceId, count), v.maxEntries(V2_LIMITS.devices)),
  stamps: v.record(v.string(), v.pipe(v.string(), v.regex(/^[\da-z]{6}:\d{1,10}$/))),
  replaced: list(wholeNumber(0, V2_LIMITS.fingerprints - 1), V2_LIMITS.remembered),
  lastTable: v.exactOptional(list(wholeNumber(0, V2_LIMITS.fingerprints - 1), V1_LIMITS.clubs)),
  mostPlayed: wholeNumber(0, 2 ** 33),
});

const inOpening = v.exactOptional(v.literal(true));
const [decided, undecided] = matchV1.options;

const shape = v.object({
  ...shapeV1.entries,
  clubs: list(v.object({ ...clubV1.entries, firstName: v.exactOptional(text) }), V1_LIMITS.clubs),
  matches: list(
    v.union([v.object({ ...decided.entries, inOpening }), v.object({ ...undecided.entries, inOpening })]),
    V1_LIMITS.matches,
  ),
  history: v.optional(history),
});

export type LeagueV2 = v.InferOutput<typeof shape>;
export type HistoryV2 = v.InferOutput<typeof history>;

export const leagueV2: v.GenericSchema<unknown, LeagueV2> = v.pipe(
  shape,
  v.check((league: LeagueV2) => refersToItsOwnClubs(league)),
);
