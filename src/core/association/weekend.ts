import { addDays, type Day } from '../days';
import { groupBy } from '../grouping';
import { matchesAfterWithdrawals, matchesInRound } from '../league/counted-matches';
import { involves, isDecided, type League, type Match } from '../league/league';

/** The week whose matches are the news. It runs from Tuesday to Monday, so that a Monday night closes its weekend. */
export interface Weekend {
  readonly from: Day;
  readonly to: Day;
  /** Each team's matches dated in it, played or not, in order. */
  readonly matches: ReadonlyMap<League, readonly Match[]>;
}

export interface TeamMatch {
  readonly league: League;
  readonly match: Match;
}

export interface AgendaDay {
  readonly day: Day;
  readonly matches: readonly TeamMatch[];
}

const TUESDAY = 2;

function startOfWeek(day: Day): Day {
  return addDays(day, -((new Date(day).getUTCDay() - TUESDAY + 7) % 7));
}

/** Our teams' matches that have a day, earliest first. One without a kick-off comes last in its day. */
function datedMatches(leagues: readonly League[]): (TeamMatch & { readonly day: Day })[] {
  const order = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return leagues
    .flatMap((league) =>
      matchesAfterWithdrawals(league)
        .filter((match) => league.ourClub !== null && involves(match, league.ourClub))
        .flatMap((match) => (match.date ? { league, match, day: match.date } : [])),
    )
    .sort((a, b) => order(a.day, b.day) || order(a.match.time ?? '99', b.match.time ?? '99'));
}

function isMostlyPlayed(round: readonly Match[]): boolean {
  return round.filter(({ status }) => status === 'played').length * 2 > round.length;
}

/** The week of our latest result, or this one from the day that a team plays in it. Null if no such match has a date. */
export function weekendOf(leagues: readonly League[], today: Day): Weekend | null {
  const dated = datedMatches(leagues);
  const thisWeek = startOfWeek(today);
  const latest = dated.findLast(({ league, match: { status, round }, day }) => {
    // A forfeit may be entered weeks ahead.
    if (status !== 'played')
      return day <= today && (status === 'scheduled' ? day >= thisWeek : status !== 'postponed');
    // A match played early may keep its date. A whole round that is in was played, whatever the device's clock says.
    return startOfWeek(day) <= thisWeek || isMostlyPlayed(matchesInRound(league, round));
  });
  if (!latest) return null;
  const from = startOfWeek(latest.day);
  const to = addDays(from, 6);
  const inWeek = dated.filter(({ day }) => day >= from && day <= to);
  const of = (league: League): Match[] => inWeek.flatMap((one) => (one.league === league ? one.match : []));
  return { from, to, matches: new Map(leagues.map((league) => [league, of(league)])) };
}

/** Every match of our teams from today on, day by day. */
export function agendaOf(leagues: readonly League[], today: Day): AgendaDay[] {
  const coming = datedMatches(leagues).filter(({ day, match }) => day >= today && !isDecided(match));
  return [...groupBy(coming, ({ day }) => day)].map(([day, matches]) => ({ day, matches }));
}
