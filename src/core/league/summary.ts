import { type Day, daysBetween } from '../days';
import { hasAllFixtures, isSeasonOver, matchesInRound, remainingMatches } from './counted-matches';
import type { Leg, Side } from './cup/bracket';
import type { ClubStage } from './cup/club-stage';
import { type Form, formIn, inPlayingOrder, resultsSoFar } from './form';
import { stampOf, wasSavedAfter } from './history/stamps';
import { type ClubId, hasWithdrawn, involves, type League, type Match, type Zone, zoneOf } from './league';
import { currentMoves, currentTable } from './movement';
import { isAfterItsRound, usualWhen } from './round-dates';
import { freeClubs, reachedRound } from './rounds';
import { hasBegun, type Table } from './table';

/** A match as one of its clubs sees it. */
export interface Meeting {
  readonly match: Match;
  readonly opponent: ClubId;
  readonly atHome: boolean;
}

export interface LastResult extends Meeting {
  readonly form: Form;
}

/** Where a club stands in its competition. */
export type Progress =
  | { readonly kind: 'not-begun' | 'withdrawn' }
  | { readonly kind: 'stage'; readonly reached: ClubStage }
  | {
      readonly kind: 'place';
      readonly position: number;
      /** How many clubs the table has. */
      readonly of: number;
      readonly points: number;
      /** Places gained since the round before. */
      readonly moved: number;
      readonly zone: Zone | null;
    };

/** `finished`: it has no match left, though others have. `unknown`: the fixtures do not say. */
export type Next =
  | { readonly kind: 'match'; readonly meeting: Meeting }
  | { readonly kind: 'bye'; readonly round: number; readonly meeting: Meeting | null }
  /** A cup's match whose opponent is not known yet. */
  | { readonly kind: 'undecided'; readonly leg: Leg; readonly opponent: Side; readonly meeting: null }
  | {
      readonly kind: 'season-over' | 'finished' | 'unknown' | 'awaits-groups' | 'awaits-draw';
      readonly meeting: null;
    };

/** What a member asks of a club: whether it won, where it is and who is next. */
export interface Summary {
  readonly club: ClubId;
  readonly last: LastResult | null;
  readonly progress: Progress;
  /** Up to five results, the latest last. */
  readonly form: readonly Form[];
  /** A match whose day has passed, and whose result has not arrived. */
  readonly awaited: Meeting | null;
  /** A postponed match with no new day has no date or time here. */
  readonly next: Next;
}

/** The table and its movement, from whoever has them already. */
export interface Standings {
  readonly table: Table;
  readonly moves: ReadonlyMap<ClubId, number>;
}

export function meetingIn(match: Match, club: ClubId): Meeting {
  const atHome = match.home === club;
  return { match, atHome, opponent: atHome ? match.away : match.home };
}

/**
 * Without dates, the stamps tell of a late match: its result was saved after others of its round, and after the club's latest.
 * That save stamped its pairing too, which a correction does not.
 */
function withLateLast(league: League, results: Match[]): Match[] {
  if (results.every(({ date }) => date)) return results;
  return results.reduce((ordered, match) => {
    const isLate =
      stampOf(league, match, 'outcome') === stampOf(league, match, 'pairing') &&
      wasSavedAfter(league, match, ordered.at(-1) ?? match) &&
      !match.inOpening &&
      league.matches.some(
        (other) => other.round === match.round && other.score && wasSavedAfter(league, match, other),
      );
    return isLate ? [...ordered.filter((other) => other !== match), match] : ordered;
  }, results);
}

/** An opened table hides results, and what was listed before those is not the latest. */
function latestResults(league: League, club: ClubId): Match[] {
  const results = inPlayingOrder(resultsSoFar(league), club);
  const { opening } = league;
  if (!opening?.rows.some((row) => row.club === club && row.played !== 0)) return results;
  let hidden = opening.round;
  while (league.matches.some((match) => match.round === hidden && involves(match, club))) hidden--;
  return results.filter(({ round }) => round > hidden);
}

function progressOf(league: League, club: ClubId, { table, moves }: Standings): Progress {
  const row = table.rows.find((other) => other.club === club);
  if (row?.withdrawn) return { kind: 'withdrawn' };
  if (!row || !hasBegun(table)) return { kind: 'not-begun' };
  const { position, points } = row;
  const [of, moved, zone] = [table.rows.length, moves.get(club) ?? 0, zoneOf(league, position)];
  return { kind: 'place', position, of, points, moved, zone };
}

/** The club's matches to play, by round. One that was postponed or passed over keeps its date only if that is a new one. */
function matchesToPlay(league: League, club: ClubId, today: Day): { due: Match[]; undated: Match[] } {
  const reached = reachedRound(league);
  const [due, undated]: [Match[], Match[]] = [[], []];
  for (const match of inPlayingOrder(remainingMatches(league), club)) {
    const { status, round, date } = match;
    const isLate = status === 'postponed' || round < reached;
    const isAhead = date !== null && date >= today;
    if (!isLate || (isAhead && (status === 'scheduled' || isAfterItsRound(match, league)))) due.push(match);
    else undated.push({ ...match, date: null, time: null });
  }
  return { due, undated };
}

/** The coming round, if the club sits it out. Where that round is only partly listed, nobody can tell. */
function byeBefore(league: League, club: ClubId, next: Match | undefined, today: Day): number | null {
  const round = reachedRound(league) + 1;
  const matches = matchesInRound(league, round);
  const own = matches.find((match) => involves(match, club));
  const { date } = usualWhen(matches);
  if (matches.length === 0 || (own && own.status !== 'awarded') || (date && date < today)) return null;
  if (next) return next.round > round && !(date && next.date && next.date <= date) ? round : null;
  return freeClubs(league, matches, round).length <= 1 && !hasAllFixtures(league) ? round : null;
}

function whatComes(league: League, club: ClubId, today: Day): Pick<Summary, 'awaited' | 'next'> {
  const { due, undated } = matchesToPlay(league, club, today);
  const isPast = ({ date }: Match): boolean => date !== null && date < today;
  const past = due.find(isPast);
  const awaited = past ? meetingIn(past, club) : null;
  const coming = due.filter((match) => !isPast(match));
  // A day that is set beats the order of the rounds, unless an earlier round has none.
  const [first] = coming.sort((a, b) => (a.date && b.date ? daysBetween(b.date, a.date) : 0));
  const match = first ?? undated[0];
  const meeting = match ? meetingIn(match, club) : null;
  const hasLeft = hasWithdrawn(league, club);
  const round = hasLeft ? null : byeBefore(league, club, first, today);
  if (round !== null) return { awaited, next: { kind: 'bye', round, meeting } };
  if (meeting) return { awaited, next: { kind: 'match', meeting } };
  const isDone = !awaited && (hasLeft || hasAllFixtures(league));
  const kind = isSeasonOver(league) ? 'season-over' : isDone ? 'finished' : 'unknown';
  return { awaited, next: { kind, meeting: null } };
}

export function standingsOf(league: League): Standings {
  return { table: currentTable(league), moves: currentMoves(league) };
}

export function summaryOf(
  league: League,
  club: ClubId,
  today: Day,
  standings: Standings = standingsOf(league),
): Summary {
  const results = withLateLast(league, latestResults(league, club));
  const last = results.at(-1);
  return {
    club,
    last: last ? { ...meetingIn(last, club), form: formIn(last, club) } : null,
    progress: progressOf(league, club, standings),
    form: results.slice(-5).map((match) => formIn(match, club)),
    ...whatComes(league, club, today),
  };
}
