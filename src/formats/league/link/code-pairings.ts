import type { MatchV1 } from '../v1';
import { type Coder, derive, type Given } from './coder';

export type Pairing = Pick<MatchV1, 'round' | 'home' | 'away'>;

interface Seat {
  readonly id: number;
  /** The round in which it last received each visitor, by the visitor's index. */
  readonly hosted: number[];
  readonly index: number;
}

interface Round {
  /** The visitors, in the order of their matches. */
  readonly visitors: Seat[];
  /** By a club's index: its host if it was a visitor, or itself if it was at home. */
  readonly hostOf: Seat[];
}

/** Names the club's tier, then the club among the few in that tier. */
function codeSeat(
  coder: Coder,
  topic: string,
  seats: readonly Seat[],
  tierOf: (seat: Seat) => number,
  given: Given<number>,
): Seat {
  const tiers: Seat[][] = [[], [], [], []];
  for (const seat of seats) tiers[tierOf(seat)]?.push(seat);
  const chosen = derive(given, (id) => seats.find((seat) => seat.id === id));
  const last = tiers.findLast((tier) => tier.length > 0);
  const isChosen = (tier: Seat[], rank: number): boolean =>
    tier === last || (tier.length > 0 && coder.flag(`${topic} ${rank}`, chosen && tier.includes(chosen)));
  return coder.anyOf<Seat>(tiers.find(isChosen) ?? [], chosen);
}

/**
 * Codes pairings one after another. Any list is kept exactly, but it is shortest when clubs play once a round,
 * take turns at home, and meet again in the order of their first meetings.
 */
export function pairingCoder(coder: Coder, clubs: readonly number[]): (given: Given<Pairing>) => Pairing {
  const seats = clubs.map((id, index): Seat => ({ id, index, hosted: [] }));
  const rounds = new Map<number, Round>();
  let round = 0;
  // Rounds between the last match and its reverse fixture; null if it had none.
  let legLength: number | null = null;

  return (given) => {
    const isFull = rounds.get(round)?.visitors.length === Math.floor(seats.length / 2);
    const step = derive(given, (pairing) => pairing.round - round);
    round += coder.integer(`round step ${isFull}`, step);
    const current = rounds.get(round) ?? { visitors: [], hostOf: [] };
    rounds.set(round, current);
    const earlier = rounds.get(round - (legLength ?? 1));
    const leg = legLength === null ? 'first' : 'return';

    const homeTier = (seat: Seat): number => {
      if (current.hostOf[seat.index]) return 3;
      if (leg === 'return' && earlier?.visitors[current.visitors.length] === seat) return 0;
      return earlier?.hostOf[seat.index] === seat ? 2 : 1;
    };
    const home = codeSeat(coder, `${leg} home`, seats, homeTier, given?.home);

    const awayTier = (seat: Seat): number => {
      if (seat === home || current.hostOf[seat.index]) return 3;
      if (leg === 'return' && earlier?.hostOf[home.index] === seat) return 0;
      if (home.hosted[seat.index] || (leg === 'first' && seat.hosted[home.index])) return 3;
      return earlier?.hostOf[seat.index] === seat ? 1 : 2;
    };
    const away = codeSeat(coder, `${leg} away`, seats, awayTier, given?.away);

    const reverseRound = away.hosted[home.index];
    legLength = reverseRound === undefined ? null : round - reverseRound;
    home.hosted[away.index] = round;
    current.visitors.push(away);
    current.hostOf[home.index] = home;
    current.hostOf[away.index] = home;
    return { round, home: home.id, away: away.id };
  };
}
