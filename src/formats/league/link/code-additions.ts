import { subjectsOf } from '../../../core/league/history/subjects';
import { parseOrNull } from '../../schema';
import { V1_LIMITS } from '../v1';
import { type HistoryV2, type LeagueV2, leagueV2, type SpeltLeague, V2_LIMITS } from '../v2';
import { ID_LETTERS } from './code-league';
import { codeScorers } from './code-scorers';
import { codeText } from './code-text';
import { type Coder, derive, type Given } from './coder';

/** Enough for a line about every match, in pieces of the longest text. */
const MOST_PIECES = V1_LIMITS.matches;

export interface LeagueToWrite {
  readonly league: LeagueV2;
  /** The fields that `base` lacks, as JSON in pieces no longer than a text. */
  piecesBeyond(base: SpeltLeague): string[];
}

export function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function withFields(part: unknown, fields: unknown): unknown {
  if (!isNested(part) || !isNested(fields)) return part === undefined ? fields : part;
  if (Array.isArray(part)) return part.map((item, index) => withFields(item, fields[index]));
  return Object.fromEntries(
    Object.keys({ ...part, ...fields }).map((name) => [name, withFields(part[name], fields[name])]),
  );
}

/** Optional fields are rare, so they go as JSON, and a new one needs no code here. */
function codeOptionalFields(coder: Coder, base: LeagueV2, given: Given<LeagueToWrite>): unknown {
  const text = coder
    .list<string>(given?.piecesBeyond(base), MOST_PIECES, (piece) => codeText(coder, piece))
    .join('');
  return text === '' ? base : withFields(base, JSON.parse(text));
}

/** A stamp is mostly the one before it of its kind: fixtures are drawn in one save, and a round's results are another. */
function codeStamps(
  coder: Coder,
  league: LeagueV2,
  devices: readonly string[],
  given: Given<HistoryV2['stamps']>,
): HistoryV2['stamps'] {
  const stamps: Record<string, string> = {};
  const last = new Map<string, { stamp: string; round: number }>();
  for (const fact of subjectsOf(league, (subject) => subject).values()) {
    const [before, round] = [last.get(fact.kind), 'match' in fact ? fact.match.round : 0];
    let stamp = before?.stamp ?? '';
    const own = given && (given[fact.key] ?? '');
    const topic = before?.round === round ? 'same stamp in a round' : 'same stamp';
    if (!coder.flag(topic, given && own === stamp, fact.kind)) {
      const from = Number(stamp.split(':')[1] ?? 0);
      const device = coder.oneOf(
        'device',
        [...devices, ''],
        derive(own, (other) => other.split(':')[0]),
      );
      stamp =
        device &&
        `${device}:${
          from +
          coder.integer(
            'saves since',
            derive(own, (other) => Number(other.split(':')[1]) - from),
          )
        }`;
    }
    last.set(fact.kind, { stamp, round });
    if (stamp) stamps[fact.key] = stamp;
  }
  return stamps;
}

function codeHistory(coder: Coder, league: LeagueV2, given: Given<HistoryV2>): HistoryV2 {
  const seen = coder.list(
    derive(given?.seen, Object.entries<number>),
    V2_LIMITS.devices,
    (entry): [string, number] => [
      Array.from({ length: V2_LIMITS.deviceId }, (_, index) =>
        coder.anyOf(ID_LETTERS, entry?.[0][index]),
      ).join(''),
      coder.count('saves', entry?.[1]),
    ],
  );
  return {
    seen: Object.fromEntries(seen),
    stamps: codeStamps(
      coder,
      league,
      seen.map(([device]) => device),
      given?.stamps,
    ),
    replaced: coder.list(given?.replaced, V2_LIMITS.remembered, (item) =>
      coder.below(V2_LIMITS.fingerprints, item),
    ),
    mostPlayed: coder.count('most played', given?.mostPlayed),
  };
}

/** What version 2 adds to `base`, which a link has just coded and a log has spelt out. */
export function codeAdditions(coder: Coder, base: SpeltLeague, written: Given<LeagueToWrite>): LeagueV2 {
  const given = written?.league;
  let previous = false;
  const matches = base.matches.map((match, index): LeagueV2['matches'][number] => {
    previous = coder.flag('in opening after', given && (given.matches[index]?.inOpening ?? false), previous);
    return previous ? { ...match, inOpening: true } : match;
  });
  const withOptional = codeOptionalFields(coder, { ...base, matches }, written);
  const { scorersSeen, scorersFollow } = Object(withOptional);
  const plain = given ?? parseOrNull(leagueV2, withOptional);
  if (!plain) throw new RangeError('Not a league');
  const league = scorersFollow ? codeScorers(coder, plain, given) : plain;
  const history = coder.nullable(
    'history',
    derive(given, (whole) => whole.history ?? null),
    (held) => codeHistory(coder, league, held),
  );
  return history ? { ...league, history: { ...history, ...(scorersSeen && { scorersSeen }) } } : league;
}
