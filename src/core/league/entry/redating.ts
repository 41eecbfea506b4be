import { addDays, type Day, daysBetween } from '../../days';
import { isDecided, type League, type Match } from '../league';
import { usualWhen, type When } from '../round-dates';
import { roundsOf } from '../rounds';

/** A round may run from Friday to Monday. A match further from its day has a date of its own. */
const DAYS_OF_A_ROUND = 3;

/** The matches that go with their round's date. What was played stays, unless all was and the date is being corrected. */
function goingWith(round: readonly Match[]): Match[] {
  const { date: usual } = usualWhen(round);
  const isNear = ({ date, status }: Match): boolean => {
    if (!date || !usual) return !date;
    return Math.abs(daysBetween(usual, date)) <= (status === 'postponed' ? 0 : DAYS_OF_A_ROUND);
  };
  const near = round.filter(isNear);
  const unplayed = near.some((match) => !isDecided(match));
  return unplayed ? near.filter(({ status }) => status !== 'played') : near;
}

/** The date and time that redating a round would change. */
export function movableWhen({ matches }: League, round: number): When {
  return usualWhen(goingWith(matches.filter((match) => match.round === round)));
}

export interface Redating {
  readonly round: number;
  readonly date: Day;
  readonly time: string | null;
  /** For a break: the unplayed matches of later rounds move by as many days. */
  readonly movesLater: boolean;
}

/** Moves a round to another day. Saturday's match stays the day before Sunday's, and keeps a kick-off of its own. */
export function redateRound(league: League, { round, date, time, movesLater }: Redating): League {
  const was = movableWhen(league, round);
  const days = was.date ? daysBetween(was.date, date) : 0;
  const moved = new Map<Match, When>();
  for (const [number, matches] of roundsOf(league)) {
    for (const match of number === round || (movesLater && number > round) ? goingWith(matches) : []) {
      const shifted = match.date && addDays(match.date, days);
      if (number === round)
        moved.set(match, { date: shifted ?? date, time: match.time === was.time ? time : match.time });
      else if (match.status !== 'played') moved.set(match, { date: shifted, time: match.time });
    }
  }
  const matches = league.matches.map((match) =>
    moved.has(match) ? { ...match, ...moved.get(match) } : match,
  );
  return { ...league, matches };
}
