// Version 1 of a league, as stored documents, files, links and logs hold it. It is frozen: it takes no type, list or
// limit from the core, which is free to change.
import { boolean, type Cast, enums, type Infer, nullable, object, string, tuple } from 'banditypes';
import { isDay } from '../../core/days';
import { each, list, matching, orNull, where, wholeNumber } from '../schema';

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

export const text = where(string(), ({ length }) => length <= V1_LIMITS.text);
const clubId = wholeNumber(0, 65_535);
const round = wholeNumber(0, V1_LIMITS.rounds);
const goals = wholeNumber(0, V1_LIMITS.goals);
const places = wholeNumber(0, V1_LIMITS.clubs);
const figure = wholeNumber(-(2 ** 31), 2 ** 31);
const offset = wholeNumber(0, 1_100_000);

const fixture = {
  round: wholeNumber(1, V1_LIMITS.rounds),
  home: clubId,
  away: clubId,
  date: orNull(where(string(), isDay)),
  time: orNull(matching(/^([01]\d|2[0-3]):[0-5]\d$/)),
  ground: orNull(text),
};

const score: Cast<readonly [number, number]> = tuple([goals, goals] as const);

export const decidedV1 = { status: enums(['played', 'awarded'] as const), score, ...fixture };
export const undecidedV1 = {
  status: enums(['scheduled', 'postponed', 'both-forfeit'] as const),
  score: nullable(),
  ...fixture,
};

/** A match has one set of fields with a score, and another without. */
export function matchOf<Decided, Undecided>(
  decided: Cast<Decided>,
  undecided: Cast<Undecided>,
): Cast<Decided | Undecided> {
  return (given) => (Object(given).score ? decided(given) : undecided(given));
}

export const matchV1 = matchOf(object(decidedV1), object(undecidedV1));

export const withdrawalV1 = { matches: enums(['void', 'awarded'] as const), fromRound: round };
export const clubV1 = {
  id: clubId,
  name: text,
  aliases: list(text),
  withdrawal: orNull(object(withdrawalV1)),
};
const openingRow = object({
  club: clubId,
  restored: figure,
  ...each(FIGURES, orNull(figure)),
});
const numberField = { offset, size: offset, signed: boolean() };
const role = enums([...FIGURES, 'goalDifference', 'position', 'code'] as const);

const tableLayout = object({
  ...each(['headerBytes', 'recordBytes', 'slots', 'clubs'], offset),
  ranked: boolean(),
  name: object({
    offset,
    capacity: offset,
    style: enums(['pascal', 'zero-padded', 'space-padded'] as const),
  }),
  encoding: enums(['windows-1252', 'cp850', 'cp860', 'utf-8'] as const),
  fields: list(object({ role: orNull(role), ...numberField })),
  counters: list(object({ role: orNull(enums(['count', 'round'] as const)), ...numberField })),
});

export const rulesV1 = {
  criteria: list(enums(V1_CRITERIA), V1_CRITERIA.length),
  reapplyHeadToHead: boolean(),
  scoring: object({ win: figure, draw: figure, loss: figure }),
  headToHeadFrom: enums(['all-met', 'season-end'] as const),
  legs: wholeNumber(1, V1_LIMITS.legs),
  forfeitGoals: goals,
};

export const zonesV1 = { promoted: places, relegated: places };

export const fieldsV1 = {
  id: text,
  name: text,
  season: text,
  sample: boolean(),
  changedAt: wholeNumber(0, 8e15),
  clubs: list(object(clubV1), V1_LIMITS.clubs),
  rules: object(rulesV1),
  matches: list(matchV1, V1_LIMITS.matches),
  adjustments: list(
    object({
      club: clubId,
      points: figure,
      origin: enums(['ruling', 'file', 'carried'] as const),
      reason: text,
      round,
    }),
  ),
  opening: orNull(object({ round, ranked: boolean(), rows: list(openingRow) })),
  zones: object(zonesV1),
  ourClub: orNull(clubId),
  handOrder: list(clubId),
  tableSource: orNull(object({ layout: tableLayout, base64: string() })),
};

const shapeV1 = object(fieldsV1);

export type LeagueV1 = Infer<typeof shapeV1>;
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

export const leagueV1: Cast<LeagueV1> = where(shapeV1, refersToItsOwnClubs);
