import { gamesInHand, isCovered, mayBeLate } from '../games-in-hand';
import { isDecided, type Match, meetingKey } from '../league';
import type { Difference } from './differences';
import type { Reconciled } from './reconcile';

/** More rounds than this are summed up in one line. */
const MOST_ROUNDS_LISTED = 3;

export type Topic = 'results' | 'restored' | 'removed' | 'fixtures' | 'dates' | 'scorers';

/** One line of the preview: a single difference, or many of the same sort with their matches. */
export interface SummaryLine {
  readonly differences: readonly [Difference, ...Difference[]];
  readonly topic?: Topic;
  readonly round?: number;
  readonly matches: readonly Match[];
}

/** What is routine about a difference, if anything: it adds one result or fixture, or is only about a date or ground. */
function routineOf(
  { changes, verdict }: Difference,
  isRestored: (match: Match) => boolean,
): [Topic, Match] | undefined {
  const [lead] = changes;
  if (!lead?.theirs || !('match' in lead.theirs) || verdict === 'conflict') return undefined;
  const { kind, match } = lead.theirs;
  if (kind === 'schedule') return ['dates', match];
  if (kind === 'scorers') return verdict === 'take' && !lead.mine ? ['scorers', match] : undefined;
  const replaces = changes.some(
    ({ mine: held }) => held && (held.kind !== 'outcome' || isDecided(held.match)),
  );
  if (verdict === 'undoes' && !replaces && isDecided(match)) return ['removed', match];
  if ((verdict !== 'take' && verdict !== 'doubtful') || replaces) return undefined;
  if (!isDecided(match)) return kind === 'pairing' ? ['fixtures', match] : undefined;
  return [isRestored(match) ? 'restored' : 'results', match];
}

/** The differences as the preview lists them: new results first, then whatever needs a look, then fixtures and dates. */
export function summarise(reconciled: Reconciled): SummaryLine[] {
  const { mine, league } = reconciled;
  const inHand = gamesInHand(mine);
  const added = new Set(
    league.matches.filter((match) => isDecided(match) && !match.inOpening).map(meetingKey),
  );
  // A match that was played late adds to the table, though its round is covered.
  const isRestored = (match: Match): boolean =>
    isCovered(mine, match)
      ? !(added.has(meetingKey(match)) && (reconciled.list || mayBeLate(inHand, match)))
      : Boolean(reconciled.list && match.inOpening);
  const routines = reconciled.differences.map((difference) => routineOf(difference, isRestored));
  const rounds = new Set(routines.flatMap((routine) => (routine?.[0] === 'results' ? routine[1].round : [])));
  const lines = new Map<
    string,
    { differences: [Difference, ...Difference[]]; topic?: Topic; round?: number; matches: Match[] }
  >();
  reconciled.differences.forEach((difference, index) => {
    const [topic, match] = routines[index] ?? [];
    const round = topic === 'results' && rounds.size <= MOST_ROUNDS_LISTED ? match?.round : undefined;
    const key = topic ? `${topic} ${round} ${difference.verdict}` : difference.key;
    const line = lines.get(key);
    if (!line) lines.set(key, { differences: [difference], topic, round, matches: match ? [match] : [] });
    line?.differences.push(difference);
    // The scorers of a match's two sides come one after the other.
    if (match && match !== line?.matches.at(-1)) line?.matches.push(match);
  });
  const order = ['results', 'restored', 'removed', 'scorers', undefined, 'fixtures', 'dates'];
  return [...lines.values()].sort(
    (a, b) => order.indexOf(a.topic) - order.indexOf(b.topic) || (a.round ?? 0) - (b.round ?? 0),
  );
}
