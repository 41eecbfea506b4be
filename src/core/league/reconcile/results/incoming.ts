import {
  type ClubId,
  clubNames,
  isDecided,
  type League,
  type Match,
  type Outcome,
  type Schedule,
} from '../../league';
import type { ListedMatch } from '../../listing';
import { clubFinder } from '../../names/club-finder';
import { isSameOutcome, isSameScore, outcomeOf, wentBeyondNormalTime, withOutcome } from '../../outcomes';
import { scorersOf, withScorers } from '../../scorers/sides';
import { hasAllGoals } from '../../scorers/versions';

/** A listed match whose clubs have been found in a league. */
export type IncomingMatch = Outcome &
  Schedule & {
    readonly round: number | null;
    readonly home: ClubId;
    readonly away: ClubId;
    readonly listed: ListedMatch;
    readonly scorers?: Match['scorers'];
  };

export interface Refusal {
  readonly listed: ListedMatch;
  readonly reason:
    | 'unknown-club'
    | 'same-club'
    | 'twice-in-round'
    | 'repeated'
    /** A later line gives the same match another score, or its result. */
    | 'superseded'
    | 'other-round'
    | 'in-opening'
    | 'not-in-opening'
    /** In a cup, its clubs do not meet, or not at the stage that it names. */
    | 'no-tie'
    | 'too-many'
    | 'too-many-meetings';
  /** The club at fault, where there is one. */
  readonly club?: string;
}

/** A league's matches by their clubs' names, to be merged into another. They have no line. */
export function asListed(league: League): ListedMatch[] {
  const nameOf = clubNames(league);
  return league.matches.map((match) => ({
    ...match,
    line: 0,
    home: nameOf(match.home),
    away: nameOf(match.away),
  }));
}

export function inRound(match: IncomingMatch, round: number): Match {
  const { home, away, date, time, ground } = match;
  return withScorers({ round, home, away, ...outcomeOf(match), date, time, ground }, match.scorers);
}

/** Finds each line's clubs, and refuses the lines that cannot be a match of this league. */
export function placeClubs(league: League, matches: readonly ListedMatch[]): [IncomingMatch[], Refusal[]] {
  const find = clubFinder(league);
  // Folding a name is slow, and a season repeats each one many times.
  const ids = new Map(
    [...new Set(matches.flatMap(({ home, away }) => [home, away]))].map((name) => [name, find(name)]),
  );
  const incoming: IncomingMatch[] = [];
  const refusals: Refusal[] = [];
  for (const listed of matches) {
    const [home, away] = [ids.get(listed.home), ids.get(listed.away)];

    if (home === undefined || away === undefined) {
      refusals.push({ listed, reason: 'unknown-club', club: home === undefined ? listed.home : listed.away });
    } else if (home === away) refusals.push({ listed, reason: 'same-club' });
    else incoming.push({ ...listed, home, away, listed, scorers: undefined });
  }
  return [incoming, refusals];
}

/** Something that a line said of its match, and that was not taken with it. */
export interface LeftOut {
  readonly listed: ListedMatch;
  readonly reason: 'whose-scorers' | 'too-many-scorers' | 'maybe-scorer' | 'settlement';
}

/** A league's table, or a group's, has no place for a shoot-out or extra time. Leaving one out is noted. */
export function inNormalTime(match: IncomingMatch, leftOut: LeftOut[]): IncomingMatch {
  if (!match.score || !wentBeyondNormalTime(match)) return match;
  leftOut.push({ listed: match.listed, reason: 'settlement' });
  return { ...match, penalties: undefined, extraTime: undefined, lots: undefined };
}

/**
 * The held match with what a list says of it, facing the same way. A list never takes a result away, nor the fact that
 * it was awarded, nor a shoot-out, date or scorers that it does not give.
 */
export function updated(held: Match, match: IncomingMatch): Match {
  const saysLess = match.status === 'scheduled' || (isDecided(held) && !isDecided(match));
  const keepsOutcome = saysLess || (held.status === 'awarded' && `${held.score}` === `${match.score}`);
  const outcome = isSameScore(held, match) ? { ...outcomeOf(held), ...outcomeOf(match) } : match;
  const scorers = [held.home, held.away].flatMap((club) => {
    const [old, listed] = [scorersOf(held, club), scorersOf(match, club)];
    return hasAllGoals(old, listed) ? old : listed;
  });
  return {
    ...(keepsOutcome || isSameOutcome(held, outcome) ? held : withOutcome(held, outcome)),
    ...(scorers.length > 0 && { scorers }),
    date: match.date ?? held.date,
    time: match.time ?? held.time,
    ground: match.ground ?? held.ground,
  };
}
