import type { ClubId, League } from '../league';
import { tieAfter, withSettledTies } from './settled-ties';
import { isSameTie } from './tie-breaks';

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
