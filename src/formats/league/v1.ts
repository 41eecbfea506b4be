// Version 1 of a league, as stored documents, files, links and logs hold it. It is frozen: it takes no type, list or
// limit from the core, which is free to change.
import * as v from 'valibot';
import { isDay } from '../../core/days';
import { wholeNumber } from '../schema';

export const V1_LIMITS = { clubs: 250, matches: 65_000, rounds: 999, legs: 8, goals: 99, text: 100 } as const;

export const V1_CRITERIA = [
  'h2h-points',
  'h2h-goal-difference',
  'h2h-goals',
  'h2h-away-goals',
  'h2h-points-two-clubs',
  'goal-difference',
  'goal-average',
  'wins',
  'goals-for',
  'fewest-against',
] as const;

const FIGURES = ['points', 'played', 'won', 'drawn', 'lost', 'goalsFor', 'goalsAgainst'] as const;

export const text = v.pipe(v.string(), v.maxLength(V1_LIMITS.text));
const clubId = wholeNumber(0, 65_535);
const round = wholeNumber(0, V1_LIMITS.rounds);
const goals = wholeNumber(0, V1_LIMITS.goals);
const places = wholeNumber(0, V1_LIMITS.clubs);
const figure = wholeNumber(-(2 ** 31), 2 ** 31);
const offset = wholeNumber(0, 1_100_000);

export function list<Item extends v.GenericSchema>(
  item: Item,
  most = Infinity,
): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

const fixture = {
  round: wholeNumber(1, V1_LIMITS.rounds),
  home: clubId,
  away: clubId,
  date: v.nullable(v.pipe(v.string(), v.check(isDay))),
  time: v.nullable(v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/))),
  ground: v.nullable(text),
};

const score = v.pipe(v.tuple([goals, goals]), v.readonly());

export const matchV1 = v.union([
  v.object({ status: v.picklist(['played', 'awarded']), score, ...fixture }),
  v.object({ status: v.picklist(['scheduled', 'postponed', 'both-forfeit']), score: v.null(), ...fixture }),
]);

const withdrawal = v.object({ matches: v.picklist(['void', 'awarded']), fromRound: round });
export const clubV1 = v.object({
  id: clubId,
  name: text,
  aliases: list(text),
  withdrawal: v.nullable(withdrawal),
});
const openingRow = v.object({
  club: clubId,
  restored: figure,
  ...v.entriesFromList(FIGURES, v.nullable(figure)),
});
const numberField = { offset, size: offset, signed: v.boolean() };
const role = v.picklist([...FIGURES, 'goalDifference', 'position', 'code']);

const tableLayout = v.object({
  ...v.entriesFromList(['headerBytes', 'recordBytes', 'slots', 'clubs'], offset),
  ranked: v.boolean(),
  name: v.object({ offset, capacity: offset, style: v.picklist(['pascal', 'zero-padded', 'space-padded']) }),
  encoding: v.picklist(['windows-1252', 'cp850', 'cp860', 'utf-8']),
  fields: list(v.object({ role: v.nullable(role), ...numberField })),
  counters: list(v.object({ role: v.nullable(v.picklist(['count', 'round'])), ...numberField })),
});

export const rulesV1 = v.object({
  criteria: list(v.picklist(V1_CRITERIA), V1_CRITERIA.length),
  reapplyHeadToHead: v.boolean(),
  scoring: v.object({ win: figure, draw: figure, loss: figure }),
  headToHeadFrom: v.picklist(['all-met', 'season-end']),
  legs: wholeNumber(1, V1_LIMITS.legs),
  forfeitGoals: goals,
});

export const shapeV1 = v.object({
  id: text,
  name: text,
  season: text,
  sample: v.boolean(),
  changedAt: wholeNumber(0, 8e15),
  clubs: list(clubV1, V1_LIMITS.clubs),
  rules: rulesV1,
  matches: list(matchV1, V1_LIMITS.matches),
  adjustments: list(
    v.object({
      club: clubId,
      points: figure,
      origin: v.picklist(['ruling', 'file', 'carried']),
      reason: text,
      round,
    }),
  ),
  opening: v.nullable(v.object({ round, ranked: v.boolean(), rows: list(openingRow) })),
  zones: v.object({ promoted: places, relegated: places }),
  ourClub: v.nullable(clubId),
  handOrder: list(clubId),
  tableSource: v.nullable(v.object({ layout: tableLayout, base64: v.string() })),
});

export type LeagueV1 = v.InferOutput<typeof shapeV1>;
export type ClubV1 = LeagueV1['clubs'][number];
export type RulesV1 = LeagueV1['rules'];
export type MatchV1 = LeagueV1['matches'][number];
export type AdjustmentV1 = LeagueV1['adjustments'][number];
export type OpeningV1 = NonNullable<LeagueV1['opening']>;
export type OpeningRowV1 = OpeningV1['rows'][number];

export function refersToItsOwnClubs({
  clubs,
  matches,
  adjustments,
  opening,
}: Pick<LeagueV1, 'clubs' | 'matches' | 'adjustments' | 'opening'>): boolean {
  const ids = new Set(clubs.map((club) => club.id));
  const openingRows = opening?.rows ?? [];
  return (
    ids.size === clubs.length &&
    new Set(openingRows.map((row) => row.club)).size === openingRows.length &&
    matches.every(({ home, away }) => home !== away && ids.has(home) && ids.has(away)) &&
    [...adjustments, ...openingRows].every(({ club }) => ids.has(club))
  );
}

export const leagueV1: v.GenericSchema<unknown, LeagueV1> = v.pipe(
  shapeV1,
  v.check((league: LeagueV1) => refersToItsOwnClubs(league)),
);
