import ICAL from 'ical.js';
import { localDay } from '../../core/days';
import type { Findings } from './found-matches';
import { roundMention } from './headings';
import { readLines } from './text/read-lines';

interface CalendarEvent {
  readonly when: string;
  readonly summary: string;
  readonly ground: string;
  readonly round: number | null;
  readonly isCancelled: boolean;
}

/** A time in UTC is put on this device's clock. Any other is the ground's own, and stays as written. */
function whenOf(start: unknown): string {
  if (!(start instanceof ICAL.Time)) return '';
  if (start.zone !== ICAL.Timezone.utcTimezone) return start.toString().slice(0, 16).replace('T', ' ');
  const moment = start.toJSDate();
  return `${localDay(moment)} ${moment.toTimeString().slice(0, 5)}`;
}

function eventsIn(text: string): CalendarEvent[] {
  return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((event) => {
    const field = (name: string): string => String(event.getFirstPropertyValue(name) ?? '').slice(0, 300);
    return {
      when: whenOf(event.getFirstPropertyValue('dtstart')),
      summary: field('summary'),
      ground: field('location'),
      round: roundMention(field('description'))?.round ?? null,
      isCancelled: field('status') === 'CANCELLED',
    };
  });
}

/** An iCalendar file's matches; null if it is damaged. A match's `line` is its event's place in the file. */
export function readCalendar(text: string, knownClubs: readonly string[]): Findings | null {
  let events: CalendarEvent[];
  try {
    events = eventsIn(text);
  } catch {
    return null;
  }
  const lines = events.flatMap(({ when, summary }, at) =>
    [when, summary].map((text) => ({ line: at + 1, text })),
  );
  const findings = readLines(lines, knownClubs);
  const matches = findings.matches.map((match) => {
    const { ground, round, isCancelled } = events[match.line - 1] as CalendarEvent;
    const outcome = isCancelled ? ({ status: 'postponed', score: null } as const) : match.outcome;
    return { ...match, outcome, ground: match.ground ?? ground, round: round ?? match.round };
  });
  return { ...findings, matches };
}
