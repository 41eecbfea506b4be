// Apart from the format, since a member who opens a link only reads.
import type { Association } from '../../../core/association/association';
import { usesScorers } from '../../../core/league/scorers/counted';
import { V1_LIMITS } from '../v1';
import type { LeagueV2, SpeltLeague } from '../v2';
import { isNested, type LeagueToWrite } from './code-additions';
import { FIRST_TEAMS, IN_TWO_PARTS, type TeamsToWrite } from './code-teams';

/** The fields that `whole` has and `part` lacks, at any depth; undefined if there are none. */
function fieldsBeyond(whole: unknown, part: unknown): unknown {
  if (part === undefined) return whole;
  if (!isNested(whole) || !isNested(part)) return undefined;
  const names = Object.keys(Array.isArray(part) ? part : whole);
  const fields = names
    .map((name) => [name, fieldsBeyond(whole[name], part[name])])
    .filter(([, field]) => field !== undefined);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** Scorers are too many for JSON, which says only that they follow. */
function optionalFieldsOf(league: LeagueV2, base: SpeltLeague): object {
  return {
    ...league,
    matches: league.matches.map((match) => ({ ...match, scorers: undefined })),
    history: undefined,
    scorersSeen: league.history?.scorersSeen,
    scorersFollow: (usesScorers(league) && !usesScorers(base)) || undefined,
  };
}

export function toWrite(league: LeagueV2): LeagueToWrite {
  return {
    league,
    piecesBeyond(base) {
      const json = JSON.stringify(fieldsBeyond(optionalFieldsOf(league, base), base)) ?? '';
      return json.match(new RegExp(`.{1,${V1_LIMITS.text}}`, 'gs')) ?? [];
    },
  };
}

export function teamsToWrite(leagues: readonly LeagueV2[], association: Association | null): TeamsToWrite {
  const { length } = leagues;
  return {
    contents: 2 * (length - 1) + Number(association !== null) + (length > FIRST_TEAMS ? IN_TWO_PARTS : 0),
    ...(association && {
      association: { name: association.name, rgb: Number.parseInt(association.colour.slice(1), 16) },
    }),
    leagues: leagues.map(toWrite),
  };
}
