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
  const tiers = seats.map(tierOf);
  const chosen = derive(given, (id) => seats.find((seat) => seat.id === id));
  let tier = 0;
  for (const last = Math.max(...tiers); tier < last; tier++)
    if (tiers.includes(tier) && coder.flag(topic, chosen && tiers[chosen.index] === tier, tier)) break;
  return coder.anyOf<Seat>(
    seats.filter(({ index }) => tiers[index] === tier),
    chosen,
  );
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
    round += coder.integer('round step', given && given.round - round, isFull);
    const current = rounds.get(round) ?? { visitors: [], hostOf: [] };
    rounds.set(round, current);
    const earlier = rounds.get(round - (legLength ?? 1));
    const isReturn = legLength !== null;

    const homeTier = (seat: Seat): number => {
      if (current.hostOf[seat.index]) return 3;
      if (isReturn && earlier?.visitors[current.visitors.length] === seat) return 0;
      return earlier?.hostOf[seat.index] === seat ? 2 : 1;
    };
    const home = codeSeat(coder, isReturn ? 'return home' : 'home', seats, homeTier, given?.home);

    const awayTier = (seat: Seat): number => {
      if (seat === home || current.hostOf[seat.index]) return 3;
      if (isReturn && earlier?.hostOf[home.index] === seat) return 0;
      if (home.hosted[seat.index] || (!isReturn && seat.hosted[home.index])) return 3;
      return earlier?.hostOf[seat.index] === seat ? 1 : 2;
    };
    const away = codeSeat(coder, isReturn ? 'return away' : 'away', seats, awayTier, given?.away);

    const reverseRound = away.hosted[home.index];
    legLength = reverseRound === undefined ? null : round - reverseRound;
    home.hosted[away.index] = round;
    current.visitors.push(away);
    current.hostOf[home.index] = home;
    current.hostOf[away.index] = home;
    return { round, home: home.id, away: away.id };
  };
}
