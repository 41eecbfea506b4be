import ical, { type ICalEventData, ICalEventStatus } from 'ical-generator';
import type { Day } from '../../core/days';
import { matchesAfterWithdrawals } from '../../core/league/counted-matches';
import {
  type ClubId,
  clubNames,
  involves,
  type League,
  type Match,
  pairingKey,
} from '../../core/league/league';
import { tidyName } from '../../core/names';

const MINUTE_MS = 60_000;
const MATCH_MINUTES = 120;
const DAY_MINUTES = 1_440;

/** A club's dated matches as iCalendar. It holds names and scores only, so it reads alike in every language. */
export function makeCalendar(league: League, club: ClubId, now: Date): string {
  const nameOf = clubNames(league);
  const standing = new Map(matchesAfterWithdrawals(league).map((match) => [pairingKey(match), match]));
  const leagueName = tidyName(`${league.name} ${league.season}`);
  const leagueKey = league.id.replace(/[^\da-z]/gi, (unit) => `_${unit.charCodeAt(0)}_`);

  const eventFor = (match: Match, date: Day): ICalEventData => ({
    id: `${leagueKey}-${match.round}-${match.home}-${match.away}@salao`,
    // Calendars replace an event only by one with a higher number, which must fit 31 bits.
    sequence: Math.min(Math.floor(league.changedAt / MINUTE_MS), 2 ** 31 - 1),
    stamp: now,
    summary: tidyName(`${nameOf(match.home)} ${match.score?.join('–') ?? '–'} ${nameOf(match.away)}`),
    description: leagueName || null,
    location: tidyName(match.ground ?? '') || null,
    status: statusOf(standing.get(pairingKey(match)), league),
    ...timing(date, match.time),
  });
  const events = league.matches.flatMap((match) =>
    match.date && involves(match, club) ? [eventFor(match, match.date)] : [],
  );
  // The library escapes an event's text, but not the calendar's name.
  const name = tidyName(`${nameOf(club)} · ${leagueName}`).replace(/[\\;,]/g, '\\$&');
  return `${withRandomUuid(() => ical({ name, prodId: '//Salao//Fixtures//EN', events }))}\r\n`;
}

/** A floating time has no zone. The library prints it from a Date's UTC fields, which know no daylight saving. */
function timing(
  date: Day,
  time: string | null,
): Pick<ICalEventData, 'start' | 'end' | 'allDay' | 'floating'> {
  const start = new Date(`${date}T${time ?? '00:00'}Z`);
  const end = new Date(start.getTime() + (time ? MATCH_MINUTES : DAY_MINUTES) * MINUTE_MS);
  return { start, end, allDay: time === null, floating: true };
}

/** A match that is off stays in the file as cancelled, so that importing again withdraws the earlier event. */
function statusOf(match: Match | undefined, league: League): ICalEventStatus {
  if (match?.status === 'played' || match?.status === 'scheduled') return ICalEventStatus.CONFIRMED;
  return match?.status === 'postponed' && isAfterItsRound(match, league)
    ? ICalEventStatus.TENTATIVE
    : ICalEventStatus.CANCELLED;
}

/** Whether a postponed match's date may be its new one, rather than the day on which it was called off. */
function isAfterItsRound(match: Match, { matches }: League): boolean {
  const others = matches.filter(({ round, status }) => round === match.round && status !== 'postponed');
  return others.every(({ date }) => (date ?? '') < (match.date ?? ''));
}

/** The library calls crypto.randomUUID for an id that ours then replaces, and a page served over plain HTTP has none. */
function withRandomUuid<Value>(build: () => Value): Value {
  if (typeof crypto.randomUUID === 'function') return build();
  crypto.randomUUID = () => '0-0-0-0-0';
  try {
    return build();
  } finally {
    Reflect.deleteProperty(crypto, 'randomUUID');
  }
}
