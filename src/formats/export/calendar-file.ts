import ICAL from 'ical.js';
import { tzlib_get_ical_block, tzlib_get_timezones } from 'timezones-ical-library';
import { addDays, type Day } from '../../core/days';
import { matchesAfterWithdrawals } from '../../core/league/counted-matches';
import { type ClubId, clubNames, involves, type League, type Match } from '../../core/league/league';
import { pairingKey } from '../../core/league/pairings';
import { isAfterItsRound } from '../../core/league/round-dates';
import { tidyName } from '../../core/names';

const MINUTE_MS = 60_000;
const MATCH_MINUTES = 120;
// A folded line begins with a space, which the library does not count.
const LINE_BYTES = 74;

/** A club in one of its competitions. */
export interface CalendarTeam {
  readonly league: League;
  readonly club: ClubId;
}

interface CalendarOptions {
  readonly name: string;
  readonly now: Date;
  /** For a league that has no zone of its own. */
  readonly deviceZone: string;
}

/** The shapes of jCal, from which the library writes iCalendar. */
type Property = [name: string, parameters: object, type: string, value: string | number];
type Component = [name: string, properties: Property[], components: Component[]];

interface Zone {
  readonly id: string;
  readonly rules: Component;
}

/** The first of these zones that the library knows, under the name that it has today. */
function findZone(...names: (string | undefined)[]): Zone | null {
  const known = tzlib_get_timezones();
  const name = names.find((other) => other && known.includes(other));
  if (!name) return null;
  const [rules = '', parameter = ''] = tzlib_get_ical_block(name);
  return { id: parameter.replace('TZID=', ''), rules: ICAL.parse(rules) };
}

/** Times are added on the wall clock, through UTC, which knows no daylight saving. */
function timing(date: Day, time: string | null, zone: Zone | null): Property[] {
  if (!time)
    return [
      ['dtstart', {}, 'date', date],
      ['dtend', {}, 'date', addDays(date, 1)],
    ];
  const after = (minutes: number): string =>
    new Date(Date.parse(`${date}T${time}Z`) + minutes * MINUTE_MS).toISOString().slice(0, 19);
  const parameters = zone ? { tzid: zone.id } : {};
  return [
    ['dtstart', parameters, 'date-time', after(0)],
    ['dtend', parameters, 'date-time', after(MATCH_MINUTES)],
  ];
}

function texts(fields: Record<string, string>): Property[] {
  return Object.entries(fields)
    .map(([name, text]): Property => [name, {}, 'text', tidyName(text)])
    .filter(([, , , text]) => text);
}

function eventsOf(
  { league, club }: CalendarTeam,
  zone: Zone | null,
  now: Date,
  namesLeague: boolean,
): Component[] {
  const nameOf = clubNames(league);
  const standing = new Map(matchesAfterWithdrawals(league).map((match) => [pairingKey(match), match]));
  const leagueKey = league.id.replace(/[^\da-z]/gi, (unit) => `_${unit.charCodeAt(0)}_`);
  const propertiesOf = (match: Match, date: Day): Property[] => [
    ...texts({
      uid: `${leagueKey}-${match.round}-${match.home}-${match.away}@salao`,
      summary: `${nameOf(match.home)} ${match.score?.join('–') ?? '–'} ${nameOf(match.away)}${namesLeague ? ` (${league.name})` : ''}`,
      description: `${league.name} ${league.season}`,
      location: match.ground ?? '',
      status: statusOf(standing.get(pairingKey(match)), league),
    }),
    // Calendars replace an event only by one with a higher number, which must fit 31 bits.
    ['sequence', {}, 'integer', Math.min(Math.floor(league.changedAt / MINUTE_MS), 2 ** 31 - 1)],
    ['dtstamp', {}, 'date-time', `${now.toISOString().slice(0, 19)}Z`],
    ...timing(date, match.time, zone),
  ];
  return league.matches.flatMap((match): Component[] =>
    match.date && involves(match, club) ? [['vevent', propertiesOf(match, match.date), []]] : [],
  );
}

/** The teams' dated matches as iCalendar. It holds names and scores only, so it reads alike in every language. */
export function makeCalendar(
  teams: readonly CalendarTeam[],
  { name, now, deviceZone }: CalendarOptions,
): string {
  const zones = new Map<string, Component>();
  const events = teams.flatMap((team) => {
    const zone = findZone(team.league.timeZone, deviceZone);
    if (zone) zones.set(zone.id, zone.rules);
    return eventsOf(team, zone, now, teams.length > 1);
  });
  const header: Property[] = [
    ...texts({ version: '2.0', prodid: '-//Salao//Fixtures//EN' }),
    // The library escapes only the properties that it knows.
    ['x-wr-calname', {}, 'unknown', tidyName(name).replace(/[\\;,]/g, '\\$&')],
  ];
  ICAL.foldLength = LINE_BYTES;
  return ICAL.stringify(['vcalendar', header, [...zones.values(), ...events]]);
}

/** A match that is off stays in the file as cancelled, so that importing again withdraws the earlier event. */
function statusOf(match: Match | undefined, league: League): 'CONFIRMED' | 'TENTATIVE' | 'CANCELLED' {
  if (match?.status === 'played' || match?.status === 'scheduled') return 'CONFIRMED';
  return match?.status === 'postponed' && isAfterItsRound(match, league) ? 'TENTATIVE' : 'CANCELLED';
}
