import type { Teams } from '../../core/association/association';
import type { League } from '../../core/league/league';
import { withSettledTies } from '../../core/league/ties/settled-ties';
import { parseOrNull } from '../schema';
import { teamsIn } from './teams';
import { leagueV1 } from './v1';
import { type LeagueV2, leagueV2, type RulesV2, type SpeltLeague } from './v2';
import type { Versioned } from './version';

/** Version 1 counted each club's matches that were taken out of the opening totals, but did not say which they were. */
function withMatchesInOpening(league: SpeltLeague): LeagueV2 {
  const { opening } = league;
  if (!opening) return league;
  const left = new Map(opening.rows.map(({ club, restored }) => [club, restored]));
  const matches = league.matches.map((match): LeagueV2['matches'][number] => {
    const isResult = match.status !== 'scheduled' && match.status !== 'postponed';
    const clubs = [match.home, match.away];
    if (!isResult || match.round > opening.round || clubs.some((club) => (left.get(club) ?? 0) <= 0))
      return match;
    for (const club of clubs) left.set(club, (left.get(club) ?? 0) - 1);
    return { ...match, inOpening: true };
  });
  return { ...league, matches };
}

const V1_LIGA_PORTUGAL = /^h2h-points,h2h-goal-difference,(h2h-away-goals,)?goal-difference,wins,goals-for$/;

/** Version 1's Liga Portugal presets counted head-to-head goals before the return match, which that league does not. */
function withPresetCorrected(rules: RulesV2): RulesV2 {
  const isPreset =
    V1_LIGA_PORTUGAL.test(rules.criteria.join()) &&
    !rules.reapplyHeadToHead &&
    rules.headToHeadFrom === 'all-met';
  return isPreset ? { ...rules, headToHeadFrom: 'goals-after-all-legs' } : rules;
}

/** Works out what version 1, or the lines of a log, leave unsaid. */
export function completed(league: SpeltLeague): League {
  const marked = withMatchesInOpening(league);
  const settled = withSettledTies(marked);
  // An order that settles no tie is left as it was stored, until the league's first change.
  return settled.settledTies?.length ? settled : marked;
}

/** The one way from data of any version to the core's model. Null if it is not a league of that version. */
export function upgradeLeague(data: unknown, version: number): League | null {
  if (version === 2) return parseOrNull(leagueV2, data);
  const first = version === 1 ? parseOrNull(leagueV1, data) : null;
  return first && { ...completed(first), rules: withPresetCorrected(first.rules) };
}

export function upgradeTeams({ data, version }: Versioned): Teams | null {
  return teamsIn(data, (league) => upgradeLeague(league, version));
}
