import type { Day } from '../../days';
import { clubOn, type Side } from '../cup/bracket';
import { THIRD_PLACE_STAGE } from '../cup/cup';
import { scheduleLeg } from '../cup/fixtures';
import { isDecided, type League, type Schedule } from '../league';
import { putMatches } from '../matches';
import { pairingKey } from '../pairings';
import { type DayMatch, dayMatches } from './schedule';
import { type Clash, type SlotProblem, slotsFor, slotsUsed } from './slots';

export const DAY_LIMITS = { matches: 200, pitches: 12, minutes: 240 } as const;
const MINUTES_IN_A_DAY = 24 * 60;

/** A tournament of two days has its groups on one and its knockout on the other. */
export type DayPart = 'all' | 'groups' | 'knockout';

export type DayRules = Pick<SlotProblem, 'pitches' | 'alwaysRests'>;

export interface DayOrder {
  readonly matches: readonly DayMatch[];
  readonly slots: readonly number[];
  /** How often a club plays, or may have to play, in one slot and the next. */
  readonly twiceRunning: number;
}

export interface DayTimes {
  readonly date: Day;
  /** As HH:MM. */
  readonly start: string;
  /** In minutes, as is the break between one match and the next. */
  readonly length: number;
  readonly pause: number;
  /** Null leaves each match its ground. */
  readonly pitchName: ((pitch: number) => string) | null;
}

export interface LaidOut {
  readonly matches: readonly DayMatch[];
  readonly end: string;
  /** How many lose a date, time or ground that they had. */
  readonly replaced: number;
}

export function matchesToLayOut(league: League, part: DayPart): DayMatch[] {
  return dayMatches(league).filter(
    ({ match, knockout }) => !(match && isDecided(match)) && part !== (knockout ? 'groups' : 'knockout'),
  );
}

/** Whether whoever takes this side plays, or may play, in an earlier match. */
function comesFrom(side: Side, earlier: DayMatch, later: DayMatch): boolean {
  const tie = earlier.knockout?.tie;
  if (tie && tie === later.knockout?.tie) return true;
  if (side.kind === 'club') return [earlier.home, earlier.away].some((other) => clubOn(other) === side.club);
  if (side.kind === 'place') return earlier.group === side.group;
  return side.kind === 'third' ? !tie : 'tie' in side && side.tie === tie?.number;
}

function clashesAmong(matches: readonly DayMatch[]): Clash[] {
  return matches.flatMap((later, second) =>
    matches.slice(0, second).flatMap((earlier, first): Clash[] => {
      const clubs = [later.home, later.away].filter((side) => comesFrom(side, earlier, later)).length;
      // Everybody watches the final, so the match for third place comes before it.
      const isBeforeFinal = earlier.knockout?.tie.stage === THIRD_PLACE_STAGE;
      const isOrdered = later.knockout !== undefined || clubs === 2;
      return clubs > 0 || isBeforeFinal ? [{ first, second, isOrdered, clubs }] : [];
    }),
  );
}

export function orderDay(matches: readonly DayMatch[], rules: DayRules): DayOrder {
  const slots = slotsFor({ ...rules, matches: matches.length, clashes: clashesAmong(matches) });
  const followsOn = (side: Side, later: DayMatch, slot = 0): boolean =>
    matches.some((earlier, index) => slots[index] === slot - 1 && comesFrom(side, earlier, later));
  const running = matches.flatMap((match, index) =>
    [match.home, match.away].filter((side) => followsOn(side, match, slots[index])),
  );
  return { matches, slots, twiceRunning: running.length };
}

function minutesOf(time: string): number {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  return hour * 60 + minute;
}

/** Whether a knockout that begins then would not wait for the groups' matches that are still to be played. */
export function beginsBeforeGroupsEnd(league: League, { date, start, length }: DayTimes): boolean {
  return matchesToLayOut(league, 'groups').some(
    (match) =>
      match.date !== null &&
      (match.date === date
        ? match.time !== null && minutesOf(match.time) + length > minutesOf(start)
        : match.date > date),
  );
}

/** The shortest time between two kick-offs, in minutes; null if there is only one. */
export function minutesBetween(matches: readonly Schedule[]): number | null {
  const times = [...new Set(matches.flatMap(({ time }) => (time ? minutesOf(time) : [])))].sort(
    (a, b) => a - b,
  );
  return times.length > 1 ? Math.min(...times.slice(1).map((time, at) => time - (times[at] ?? 0))) : null;
}

function clock(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** The matches with their times and pitches; null if the last would end after midnight. */
export function layOut(
  { matches, slots }: DayOrder,
  { date, start, length, pause, pitchName }: DayTimes,
): LaidOut | null {
  const kickOff = (slot: number): number => minutesOf(start) + slot * (length + pause);
  const end = kickOff(slotsUsed(slots) - 1) + length;
  if (end > MINUTES_IN_A_DAY) return null;
  const timed = matches.map((match, index): DayMatch => {
    const slot = slots[index] ?? 0;
    const pitch = slots.slice(0, index).filter((other) => other === slot).length + 1;
    return { ...match, date, time: clock(kickOff(slot)), ground: pitchName?.(pitch) ?? match.ground };
  });
  const loses = (old: Schedule, index: number): boolean =>
    (['date', 'time', 'ground'] as const).some(
      (part) => old[part] !== null && old[part] !== timed[index]?.[part],
    );
  return { matches: timed, end: clock(end), replaced: matches.filter(loses).length };
}

/** The league with these times. They must have been laid out for this very league. */
export function withDay(league: League, { matches }: LaidOut): League {
  const stored = new Map(league.matches.map((match) => [pairingKey(match), match]));
  return matches.reduce((changed, { match, knockout, date, time, ground }) => {
    if (knockout) return scheduleLeg(changed, knockout.leg, { date, time, ground });
    const held = match && stored.get(pairingKey(match));
    return held ? putMatches(changed, [{ ...held, date, time, ground }]) : changed;
  }, league);
}
