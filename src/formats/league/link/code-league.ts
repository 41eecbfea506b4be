import { type AdjustmentV1, type ClubV1, type OpeningRowV1, type OpeningV1, V1_LIMITS } from '../v1';
import { type RulesV2, type SpeltLeague, V2_CRITERIA, V2_HEAD_TO_HEAD_FROM } from '../v2';
import { codeMatches } from './code-matches';
import { codeText } from './code-text';
import { type Coder, derive, type Given } from './coder';

export const ID_LETTERS = [...'0123456789abcdefghijklmnopqrstuvwxyz'];
const ID_LENGTH = 12;

/** What version 1 of a link holds, and later ones begin with. The order of the calls, here and in what they call, is the format. */
export function codeLeague(coder: Coder, given: Given<SpeltLeague>): SpeltLeague {
  const clubs = codeClubs(coder, given?.clubs);
  const clubIds = clubs.map((club) => club.id);
  return {
    clubs,
    id: codeId(coder, given?.id),
    name: codeText(coder, given?.name),
    season: codeText(coder, given?.season),
    sample: coder.flag('sample', given?.sample),
    changedAt: coder.below(2 ** 53, given?.changedAt),
    rules: codeRules(coder, given?.rules),
    matches: codeMatches(coder, clubIds, given?.matches),
    adjustments: coder.list(given?.adjustments, V1_LIMITS.matches, (item) => codeAdjustment(coder, item)),
    opening: coder.nullable('opening', given?.opening, (opening) => codeOpening(coder, opening)),
    zones: {
      promoted: coder.count('places', given?.zones.promoted),
      relegated: coder.count('places', given?.zones.relegated),
    },
    ourClub: coder.nullable('our club', given?.ourClub, (club) => coder.count('club', club)),
    handOrder: coder.list(given?.handOrder, V1_LIMITS.matches, (club) => coder.count('club', club)),
    tableSource: null,
  };
}

function codeId(coder: Coder, given: Given<string>): string {
  const isUsual = derive(
    given,
    (id) => id.length === ID_LENGTH && [...id].every((letter) => ID_LETTERS.includes(letter)),
  );
  if (!coder.flag('usual id', isUsual)) return codeText(coder, given);
  return Array.from({ length: ID_LENGTH }, (_, index) => coder.anyOf(ID_LETTERS, given?.[index])).join('');
}

function codeClubs(coder: Coder, given: Given<readonly ClubV1[]>): ClubV1[] {
  let id = -1;
  return coder.list(given, V1_LIMITS.clubs, (club) => {
    const skipped = derive(club, (next) => next.id - id - 1);
    id += 1 + coder.integer('ids skipped', skipped);
    return {
      id,
      name: codeText(coder, club?.name),
      aliases: [],
      withdrawal: coder.nullable('withdrawal', club?.withdrawal, (withdrawal) => ({
        matches: coder.oneOf('withdrawal', ['void', 'awarded'], withdrawal?.matches),
        fromRound: coder.count('round', withdrawal?.fromRound),
      })),
    };
  });
}

function codeRules(coder: Coder, given: Given<RulesV2>): RulesV2 {
  return {
    criteria: coder.list(given?.criteria, V2_CRITERIA.length, (item) =>
      coder.oneOf('criterion', V2_CRITERIA, item),
    ),
    reapplyHeadToHead: coder.flag('reapply', given?.reapplyHeadToHead),
    scoring: {
      win: coder.integer('win', given?.scoring.win),
      draw: coder.integer('draw', given?.scoring.draw),
      loss: coder.integer('loss', given?.scoring.loss),
    },
    headToHeadFrom: coder.oneOf('head-to-head', V2_HEAD_TO_HEAD_FROM, given?.headToHeadFrom),
    legs: coder.count('legs', given?.legs),
    forfeitGoals: coder.count('forfeit goals', given?.forfeitGoals),
  };
}

function codeAdjustment(coder: Coder, given: Given<AdjustmentV1>): AdjustmentV1 {
  return {
    club: coder.count('club', given?.club),
    points: coder.integer('adjustment', given?.points),
    origin: coder.oneOf('origin', ['ruling', 'file', 'carried'], given?.origin),
    reason: codeText(coder, given?.reason),
    round: coder.count('round', given?.round),
  };
}

function codeOpening(coder: Coder, given: Given<OpeningV1>): OpeningV1 {
  return {
    round: coder.count('round', given?.round),
    ranked: coder.flag('ranked', given?.ranked),
    rows: coder.list(given?.rows, V1_LIMITS.clubs, (row) => codeOpeningRow(coder, row)),
  };
}

function codeOpeningRow(coder: Coder, given: Given<OpeningRowV1>): OpeningRowV1 {
  const figure = (name: keyof OpeningRowV1): number | null =>
    coder.nullable(name, given?.[name], (value) => coder.integer(name, value));
  return {
    club: coder.count('club', given?.club),
    restored: coder.integer('restored', given?.restored),
    points: figure('points'),
    played: figure('played'),
    won: figure('won'),
    drawn: figure('drawn'),
    lost: figure('lost'),
    goalsFor: figure('goalsFor'),
    goalsAgainst: figure('goalsAgainst'),
  };
}
