import { type Day, localDay } from '../../../../core/days';
import type { ClubId } from '../../../../core/league/league';
import { asMembersSee } from '../../../../core/league/scorers/as-members-see';
import type { App } from '../../../../state/app';
import { followedClub } from '../../../../state/league/following';
import type { OpenLeague } from '../../../../state/league/open-league';
import { loadQuietly } from '../../../kit/lazy';
import { loadCupCode, summaryFor } from '../../widgets/cup-code';
import { tellLeague } from './league-news';
import type { Team } from './team';

type Source = Pick<OpenLeague, 'league' | 'association' | 'table' | 'moves'>;

export async function teamOf(source: Source, club: ClubId | null, today: Day): Promise<Team> {
  const { association, table, moves } = source;
  const league = asMembersSee(source.league);
  if (league.cup) await loadCupCode();
  const tell = league.cup ? (await loadQuietly(import('./cup-news'))).tellCup : tellLeague;
  const summary = club === null ? null : summaryFor(league, club, today, { table, moves });
  const facts = { league, association, table, moves, summary, today };
  return { ...facts, ...tell(facts) };
}

export function readTeam(app: App, open: OpenLeague): Promise<Team> {
  return teamOf(open, followedClub(app, open), localDay(app.now()));
}

/** The association's teams, which are its own whichever club a member follows. */
export async function readTeams(app: App, teams: readonly OpenLeague[]): Promise<Map<OpenLeague, Team>> {
  const today = localDay(app.now());
  return new Map(
    await Promise.all(
      teams.map(async (open) => [open, await teamOf(open, open.league.ourClub, today)] as const),
    ),
  );
}
