import * as v from 'valibot';
import { isDay } from '../core/days';
import type { League, Match } from '../core/league/league';
import { LIMITS } from '../core/league/limits';
import { CRITERIA } from '../core/league/rules';
import { wholeNumber } from './schema';
import { tableSourceSchema } from './table-file/layout-schema';

const text = v.pipe(v.string(), v.maxLength(LIMITS.nameLength));
const clubId = wholeNumber(0, 65_535);
const round = wholeNumber(0, LIMITS.rounds);
const goals = wholeNumber(0, LIMITS.goals);
const places = wholeNumber(0, LIMITS.clubs);
const figure = wholeNumber(-(2 ** 31), 2 ** 31);
const unknownOrFigure = v.nullable(figure);

const fixture = {
  round: wholeNumber(1, LIMITS.rounds),
  home: clubId,
  away: clubId,
  date: v.nullable(v.pipe(v.string(), v.check(isDay))),
  time: v.nullable(v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/))),
  ground: v.nullable(text),
};

export const matchSchema: v.GenericSchema<unknown, Match> = v.union([
  v.object({ status: v.picklist(['played', 'awarded']), score: v.tuple([goals, goals]), ...fixture }),
  v.object({ status: v.picklist(['scheduled', 'postponed', 'both-forfeit']), score: v.null(), ...fixture }),
]);

const shape: v.GenericSchema<unknown, League> = v.object({
  id: text,
  name: text,
  season: text,
  sample: v.boolean(),
  changedAt: wholeNumber(0, 8e15),
  clubs: v.pipe(
    v.array(
      v.object({
        id: clubId,
        name: text,
        aliases: v.array(text),
        withdrawal: v.nullable(v.object({ matches: v.picklist(['void', 'awarded']), fromRound: round })),
      }),
    ),
    v.maxLength(LIMITS.clubs),
  ),
  rules: v.object({
    criteria: v.pipe(v.array(v.picklist(CRITERIA)), v.maxLength(CRITERIA.length)),
    reapplyHeadToHead: v.boolean(),
    scoring: v.object({ win: figure, draw: figure, loss: figure }),
    headToHeadFrom: v.picklist(['all-met', 'season-end']),
    legs: wholeNumber(1, LIMITS.legs),
    forfeitGoals: goals,
  }),
  matches: v.pipe(v.array(matchSchema), v.maxLength(LIMITS.matches)),
  adjustments: v.array(
    v.object({
      club: clubId,
      points: figure,
      origin: v.picklist(['ruling', 'file', 'carried']),
      reason: text,
      round,
    }),
  ),
  opening: v.nullable(
    v.object({
      round,
      ranked: v.boolean(),
      rows: v.array(
        v.object({
          club: clubId,
          restored: figure,
          points: unknownOrFigure,
          played: unknownOrFigure,
          won: unknownOrFigure,
          drawn: unknownOrFigure,
          lost: unknownOrFigure,
          goalsFor: unknownOrFigure,
          goalsAgainst: unknownOrFigure,
        }),
      ),
    }),
  ),
  zones: v.object({ promoted: places, relegated: places }),
  ourClub: v.nullable(clubId),
  handOrder: v.array(clubId),
  tableSource: v.nullable(tableSourceSchema),
});

function refersToItsOwnClubs({ clubs, matches, adjustments, opening }: League): boolean {
  const ids = new Set(clubs.map((club) => club.id));
  const openingRows = opening?.rows ?? [];
  return (
    ids.size === clubs.length &&
    new Set(openingRows.map((row) => row.club)).size === openingRows.length &&
    matches.every(({ home, away }) => home !== away && ids.has(home) && ids.has(away)) &&
    [...adjustments, ...openingRows].every(({ club }) => ids.has(club))
  );
}

/** A league as it is stored, and as league files, links and backups carry it. */
export const leagueSchema: v.GenericSchema<unknown, League> = v.pipe(shape, v.check(refersToItsOwnClubs));
