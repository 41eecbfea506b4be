import type { ClubId, League } from './league';

export function forgetHandOrder(league: League, tied: readonly ClubId[]): League {
  return { ...league, handOrder: league.handOrder.filter((club) => !tied.includes(club)) };
}

/** Settles a tie that no criterion breaks. */
export function orderByHand(league: League, tied: readonly ClubId[]): League {
  return { ...league, handOrder: [...forgetHandOrder(league, tied).handOrder, ...tied] };
}

/** Settles the tie as it is listed, but with this club one place higher. */
export function moveUpByHand(league: League, tied: readonly ClubId[], club: ClubId): League {
  const others = tied.filter((other) => other !== club);
  return orderByHand(league, others.toSpliced(Math.max(0, tied.indexOf(club) - 1), 0, club));
}
