import {
  activeClubs,
  type ClubId,
  involves,
  isDecided,
  type League,
  type Match,
  type Pairing,
  UNPLAYED,
  UNSCHEDULED,
  type Withdrawal,
} from './league';
import { LIMITS } from './limits';

/** The league as it stood after a round: a club that left later, or played later, is still in it. */
export function asAfterRound(league: League, round: number): League {
  if (round === Number.POSITIVE_INFINITY) return league;
  const playsFrom = (club: ClubId): boolean =>
    league.matches.some(
      (match) => match.round >= round && match.status === 'played' && involves(match, club),
    );
  const clubs = league.clubs.map((club) =>
    club.withdrawal && ((club.withdrawal.afterRound ?? -1) >= round || playsFrom(club.id))
      ? { ...club, withdrawal: null }
      : club,
  );
  return { ...league, clubs };
}

/** The meetings that the rules give a club and no listed match stands for. They come after every round. */
export function unlistedMeetings({ clubs, matches, rules }: League, club: ClubId): Pairing[] {
  const own = matches.filter((match) => involves(match, club));
  return clubs.flatMap(({ id: other }) => {
    const listed = other === club ? null : own.filter((match) => involves(match, other));
    if (!listed) return [];
    const moreAtHome = 2 * listed.filter(({ home }) => home === club).length - listed.length;
    return Array.from({ length: Math.max(0, rules.legs - listed.length) }, (_, leg) => {
      const [home, away] = (leg % 2 === 0) === moreAtHome <= 0 ? [club, other] : [other, club];
      return { round: LIMITS.rounds, home, away };
    });
  });
}

function withUnlistedMeetings(league: League): League {
  let whole = league;
  for (const { id } of league.clubs.filter(({ withdrawal }) => withdrawal?.unlisted)) {
    const more = unlistedMeetings(whole, id).map(
      (pairing): Match => ({ ...pairing, ...UNPLAYED, ...UNSCHEDULED }),
    );
    whole = { ...league, matches: whole.matches.concat(more) };
  }
  return whole;
}

/** The matches as they stand after withdrawals: void ones are left out, and awarded ones have their score. */
export function matchesAfterWithdrawals(league: League): readonly Match[] {
  const withdrawals = new Map<ClubId, Withdrawal>();
  for (const { id, withdrawal } of league.clubs) if (withdrawal) withdrawals.set(id, withdrawal);
  if (withdrawals.size === 0) return league.matches;

  const fate = (club: ClubId, round: number): Withdrawal['matches'] | null => {
    const withdrawal = withdrawals.get(club);
    return withdrawal && round >= withdrawal.fromRound ? withdrawal.matches : null;
  };
  const goals = league.rules.forfeitGoals;
  return league.matches.flatMap((match): Match[] => {
    const home = fate(match.home, match.round);
    const away = fate(match.away, match.round);
    if (home === 'void' || away === 'void') return [];
    if (isDecided(match) || (!home && !away)) return [match];
    if (home && away) return [{ ...match, status: 'both-forfeit', score: null }];
    return [{ ...match, status: 'awarded', score: home ? [0, goals] : [goals, 0] }];
  });
}

/** The matches that count for the table. */
export function countedMatches(league: League, upToRound = Number.POSITIVE_INFINITY): Match[] {
  const then = withUnlistedMeetings(asAfterRound(league, upToRound));
  return matchesAfterWithdrawals(then).filter((match) => match.round <= upToRound && isDecided(match));
}

export function remainingMatches(league: League): Match[] {
  return matchesAfterWithdrawals(league).filter((match) => !isDecided(match));
}

/** Whether every match of the season is accounted for, played or not. A league without fixtures is not. */
export function hasAllFixtures(league: League): boolean {
  const active = new Set(activeClubs(league));
  const hidden = new Map(league.opening?.rows.map((row) => [row.club, row.played]));
  const known = new Map([...active].map((club) => [club, hidden.get(club) ?? 0]));
  for (const { home, away } of league.matches) {
    if (!active.has(home) || !active.has(away)) continue;
    known.set(home, (known.get(home) ?? 0) + 1);
    known.set(away, (known.get(away) ?? 0) + 1);
  }
  // The matches hidden against a withdrawn club are in its opponents' totals, but are not between active clubs.
  let total = [...known.values()].reduce((sum, count) => sum + count, 0);
  for (const [club, played] of hidden) if (!active.has(club)) total -= played ?? 0;
  const due = league.rules.legs * (active.size - 1);
  return due > 0 && total >= due * active.size && [...known.values()].every((count) => count >= due);
}

export function isSeasonOver(league: League): boolean {
  return matchesAfterWithdrawals(league).every(isDecided) && hasAllFixtures(league);
}

export function matchesInRound(league: League, round: number): Match[] {
  return matchesAfterWithdrawals(league).filter((match) => match.round === round);
}
