import { clubFinder } from '../../clubs';
import { type ClubId, clubNames, type League, type Match, type Outcome, type Schedule } from '../../league';
import type { ListedMatch } from '../../listing';
import { outcomeOf } from '../../matches';

/** A listed match whose clubs have been found in a league. */
export type IncomingMatch = Outcome &
  Schedule & {
    readonly round: number | null;
    readonly home: ClubId;
    readonly away: ClubId;
    readonly listed: ListedMatch;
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
    | 'too-many'
    | 'too-many-meetings';
  /** The club at fault, where there is one. */
  readonly club?: string;
}

/** A league's matches by their clubs' names, to be merged into another. They have no line. */
export function listMatches(league: League): ListedMatch[] {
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
  return { round, home, away, ...outcomeOf(match), date, time, ground };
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
    else incoming.push({ ...listed, home, away, listed });
  }
  return [incoming, refusals];
}
