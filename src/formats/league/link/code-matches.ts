import { addDays, type Day, daysBetween } from '../../../core/days';
import { type MatchV1, V1_LIMITS } from '../v1';
import { type Pairing, pairingCoder } from './code-pairings';
import { codeText } from './code-text';
import { type Coder, derive, type Given } from './coder';

type Schedule = Pick<MatchV1, 'date' | 'time' | 'ground'>;
type Outcome<Each = MatchV1> = Each extends MatchV1 ? Pick<Each, 'status' | 'score'> : never;

const STATUSES = ['played', 'scheduled', 'postponed', 'awarded', 'both-forfeit'] as const;
const FIRST_GUESS: Day = '2026-01-01';

export function codeMatches(
  coder: Coder,
  clubs: readonly number[],
  given: Given<readonly MatchV1[]>,
): MatchV1[] {
  const codePairing = pairingCoder(coder, clubs);
  const codeSchedule = scheduleCoder(coder);
  let previous: MatchV1['status'] = 'played';
  return coder.list(given, V1_LIMITS.matches, (match) => {
    const pairing = codePairing(match);
    const outcome = codeOutcome(coder, previous, match);
    previous = outcome.status;
    return { ...pairing, ...outcome, ...codeSchedule(pairing, match) };
  });
}

function codeOutcome(coder: Coder, previous: MatchV1['status'], given: Given<MatchV1>): Outcome {
  const status = coder.oneOf('status after', STATUSES, given?.status, previous);
  if (status !== 'played' && status !== 'awarded') return { status, score: null };
  return {
    status,
    score: [coder.count('home goals', given?.score?.[0]), coder.count('away goals', given?.score?.[1])],
  };
}

function scheduleCoder(coder: Coder): (pairing: Pairing, given: Given<Schedule>) => Schedule {
  const codeDate = dateCoder(coder);
  const codeTime = habitCoder(coder, 'time', (time) =>
    [
      coder.below(24, derive(time?.slice(0, 2), Number)),
      coder.count('minute', derive(time?.slice(3), Number)),
    ]
      .map((part) => String(part).padStart(2, '0'))
      .join(':'),
  );
  const codeGround = habitCoder(coder, 'ground', (ground) => codeText(coder, ground));
  return ({ round, home }, given) => ({
    date: coder.nullable('date', given?.date, (date) => codeDate(round, date)),
    time: coder.nullable('time', given?.time, (time) => codeTime(home, time)),
    ground: coder.nullable('ground', given?.ground, (ground) => codeGround(home, ground)),
  });
}

/** A date is the days since the last one in its round or, if it is the round's first, the last one of all. */
function dateCoder(coder: Coder): (round: number, given: Given<Day>) => Day {
  const lastIn = new Map<number, Day>();
  let last = FIRST_GUESS;
  return (round, given) => {
    const from = lastIn.get(round) ?? last;
    const days = coder.integer(
      lastIn.has(round) ? 'days in a round' : 'days between rounds',
      derive(given, (date) => daysBetween(from, date)),
    );
    last = days === 0 ? from : addDays(from, days);
    lastIn.set(round, last);
    return last;
  };
}

/** A time or ground is the home club's last one, or one seen before, or else spelled out. */
function habitCoder(
  coder: Coder,
  topic: string,
  codeNew: (given: Given<string>) => string,
): (home: number, given: Given<string>) => string {
  const habits = new Map<number, string>();
  const seen: string[] = [];
  return (home, given) => {
    const habit = habits.get(home);
    const isUsual = derive(given, (value) => value === habit);
    if (habit !== undefined && coder.flag('usual', isUsual, topic)) return habit;
    const isSeen = coder.flag(
      'seen',
      derive(given, (value) => seen.includes(value)),
      topic,
    );
    const value = isSeen ? coder.oneOf(topic, seen, given) : codeNew(given);
    if (!isSeen) seen.push(value);
    habits.set(home, value);
    return value;
  };
}
