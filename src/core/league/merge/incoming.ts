import { clubFinder } from '../clubs';
import type { ClubId, League, Outcome, Schedule } from '../league';
import type { ListedMatch } from '../listing';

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
    | 'in-opening'
    | 'not-in-opening'
    | 'too-many';
  /** The club at fault, where there is one. */
  readonly club?: string;
}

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
    } else if (home === away) refusals.push({ listed, reason: 'same-club', club: listed.home });
    else incoming.push({ ...listed, home, away, listed });
  }
  return [incoming, refusals];
}
