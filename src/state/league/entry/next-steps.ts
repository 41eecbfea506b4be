import { type Day, localDay } from '../../../core/days';
import { type DueRound, dueRound } from '../../../core/league/entry/due';
import type { League } from '../../../core/league/league';
import type { OpenLeague } from '../open-league';

export interface DueTeam extends DueRound {
  readonly team: OpenLeague;
}

/** A tab may stay open from one Sunday to the next. */
function gotResultsOn(day: Day, { own, league }: OpenLeague): boolean {
  return own?.hasNewResults === true && localDay(new Date(league.changedAt)) >= day;
}

/**
 * The first team after this one that still lacks its results. One that has been given some today is done, even with a
 * match left blank. `withFixtures` gives a team's league with every match that it has to play.
 */
export function nextDueTeam(
  open: OpenLeague,
  today: Day,
  withFixtures: (team: OpenLeague) => League,
): DueTeam | null {
  const at = open.teams.indexOf(open);
  if (at < 0) return null;
  for (const team of [...open.teams.slice(at + 1), ...open.teams.slice(0, at)]) {
    const due = team.own && !gotResultsOn(today, team) && dueRound(withFixtures(team), today);
    if (due) return { ...due, team };
  }
  return null;
}
