import { countedMatches } from './counted-matches';
import type { ClubId, League, SettledTie } from './league';
import { reachedRound } from './rounds';
import { computeTable, tieOf } from './table';
import { tallyMatches } from './tally';
import { isSameTie, unbrokenRuns } from './tie-breaks';

/** Each costs a whole table. */
const MOST_ROUNDS_SEARCHED = 40;

function tieAfter(league: League, clubs: readonly ClubId[], afterRound?: number): SettledTie {
  return tieOf(league, clubs, tallyMatches(countedMatches(league, afterRound), league.rules.scoring));
}

/** Version 1 did not say which tie its order was for. It is kept for the latest one that it settles for each club. */
export function withSettledTies(league: League): League {
  if (league.settledTies || league.handOrder.length === 0) return league;
  const settledTies: SettledTie[] = [];
  const isSettled = (club: ClubId): boolean => settledTies.some(({ clubs }) => clubs.includes(club));
  const reached = reachedRound(league);
  const earlier = Array.from(
    { length: Math.min(reached, MOST_ROUNDS_SEARCHED) },
    (_, back) => reached - back,
  );
  for (const afterRound of [undefined, ...earlier]) {
    if (league.handOrder.every(isSettled)) break;
    for (const { clubs, by } of computeTable(league, { afterRound }).ties.flatMap(unbrokenRuns))
      if (by === 'hand' && !clubs.some(isSettled)) settledTies.push(tieAfter(league, clubs, afterRound));
  }
  return { ...league, settledTies };
}

export function forgetHandOrder(league: League, tied: readonly ClubId[], afterRound?: number): League {
  const tie = tieAfter(league, tied, afterRound);
  const settledTies = withSettledTies(league).settledTies?.filter((other) => !isSameTie(other, tie)) ?? [];
  return { ...league, handOrder: [], settledTies };
}

/** Settles a tie that no criterion breaks, in today's table or in that after a round, and no other tie. */
export function orderByHand(league: League, tied: readonly ClubId[], afterRound?: number): League {
  const without = forgetHandOrder(league, tied, afterRound);
  return { ...without, settledTies: [...(without.settledTies ?? []), tieAfter(league, tied, afterRound)] };
}

/** Settles the tie as it is listed, but with this club one place higher. */
export function moveUpByHand(
  league: League,
  tied: readonly ClubId[],
  club: ClubId,
  afterRound?: number,
): League {
  const others = tied.filter((other) => other !== club);
  return orderByHand(league, others.toSpliced(Math.max(0, tied.indexOf(club) - 1), 0, club), afterRound);
}
