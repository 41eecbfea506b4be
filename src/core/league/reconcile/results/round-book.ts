import type { ClubId, Pairing } from '../../league';

type Pair = Pick<Pairing, 'home' | 'away'>;

/** Who already plays in which round. */
export interface RoundBook {
  book(pairing: Pairing): void;
  /** One of the two clubs that already has a match in that round. */
  busyClub(round: number, pair: Pair): ClubId | undefined;
  /** A round for a match that names none. Matches must come in the order they were played. */
  inferRound(pair: Pair): number;
}

export function roundBook(pairings: readonly Pairing[], firstRound: number): RoundBook {
  const busy = new Map<number, Set<ClubId>>();
  let current = firstRound;

  const book: RoundBook['book'] = ({ round, home, away }) => {
    busy.set(round, (busy.get(round) ?? new Set<ClubId>()).add(home).add(away));
  };
  const busyClub: RoundBook['busyClub'] = (round, { home, away }) => {
    const clubs = busy.get(round);
    if (clubs?.has(home)) return home;
    return clubs?.has(away) ? away : undefined;
  };
  pairings.forEach(book);

  return {
    book,
    busyClub,
    inferRound(pair) {
      // Two clubs that both missed an earlier round are playing their postponed match.
      for (let round = current; round >= firstRound; round--)
        if (busyClub(round, pair) === undefined) return round;
      while (busyClub(current, pair) !== undefined) current++;
      return current;
    },
  };
}
