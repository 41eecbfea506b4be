import { clubFinder } from '../clubs';
import { type ClubId, isDecided, type League, pairingKey } from '../league';
import { isCovered } from '../opening';
import { computeTable } from '../table';
import { COUNTS } from '../totals';
import { withoutHiddenFixtures } from './adopt-table';
import { compareTable } from './compare-table';
import { settleEarlierResults } from './earlier-results';
import { listMatches, placeClubs } from './incoming';
import { type MergedResults, type MergeOptions, mergeResults } from './merge-results';
import { withRulingsOf } from './merge-rulings';

export interface MergedLog extends MergedResults {
  /** Whether it also brings adjustments, withdrawals, rules or opening totals. */
  readonly bringsMore: boolean;
  /** Its opening totals contradict the results held, and were left out. */
  readonly dropsTotals?: boolean;
}

/** The log in the held league's club ids, without what concerns clubs that it does not have. */
function translated(held: League, log: League): League {
  const find = clubFinder(held);
  const ids = new Map(log.clubs.map((club) => [club.id, find(club.name)]));
  const idsOf = (clubs: readonly (ClubId | null)[]): ClubId[] =>
    clubs.flatMap((club) => ids.get(club ?? -1) ?? []);
  const moved = <Item extends { club: ClubId }>(items: readonly Item[]): Item[] =>
    items.flatMap((item) => idsOf([item.club]).map((club) => ({ ...item, club })));
  return {
    ...log,
    clubs: held.clubs.map((club) => ({
      ...club,
      withdrawal: log.clubs.find(({ id }) => ids.get(id) === club.id)?.withdrawal ?? null,
    })),
    matches: log.matches.flatMap((match) => {
      const [home, away] = idsOf([match.home, match.away]);
      return home === undefined || away === undefined || home === away ? [] : [{ ...match, home, away }];
    }),
    adjustments: moved(log.adjustments),
    opening: log.opening && { ...log.opening, rows: moved(log.opening.rows) },
    ourClub: idsOf([log.ourClub])[0] ?? null,
    handOrder: idsOf(log.handOrder),
  };
}

/** Whether the held league is just a table that the log's season once had, so that the log holds all of it. */
function isSnapshotOf(held: League, log: League): boolean {
  if (held.matches.length > 0 || held.adjustments.some(({ origin }) => origin !== 'file')) return false;
  if (!held.opening) return held.adjustments.length === 0;
  const table = { round: held.opening.round, rows: computeTable(held).rows };
  return [{}, { afterRound: table.round }].some((view) => compareTable(log, table, view).verdict === 'same');
}

function hasSameTotals(a: League, b: League): boolean {
  const spell = ({ opening }: League): string =>
    `${opening?.rows.map((row) => [row.club, ...COUNTS.map((figure) => row[figure])].join(' ')).sort()}`;
  return spell(a) === spell(b);
}

/** Merges the matches, and ends with whichever opening totals account for the most. */
function mergeMatches(held: League, log: League, options: MergeOptions): Omit<MergedLog, 'bringsMore'> {
  const list = listMatches(log);
  // What is left of the held totals without the log's matches may be the very totals that the log began from.
  const restoring = mergeResults(held, list, { earlier: 'in-opening' });
  if (restoring.restored.length > 0 && hasSameTotals(restoring.league, log)) {
    return { ...restoring, league: { ...restoring.league, opening: log.opening }, doubt: null };
  }
  const merged = mergeResults(held, list, options);
  const hidden = ({ opening }: League): number =>
    opening?.rows.reduce((sum, row) => sum + (row.played ?? 1) + row.restored, 0) ?? 0;
  if (hidden(log) <= hidden(held)) return merged;

  // The log began from later totals, so it is the results held that may be inside them.
  const logged = new Set(log.matches.filter(isDecided).map(pairingKey));
  const own = held.matches.filter((match) => isDecided(match) && !logged.has(pairingKey(match)));
  const { opening, refused, doubt } = settleEarlierResults(log, own, options.earlier ?? null);
  if (refused.size > 0) return { ...merged, dropsTotals: true };
  const plain = mergeResults({ ...held, opening: null }, list);
  return { ...plain, league: withoutHiddenFixtures({ ...plain.league, opening }), doubt };
}

/** Merges a results log into the league that it belongs to. */
export function mergeLog(held: League, logged: League, options: MergeOptions = {}): MergedLog {
  const log = translated(held, logged);
  const strangers = placeClubs(held, listMatches(logged))[1];
  if (isSnapshotOf(held, log)) {
    return {
      ...mergeResults(held, []),
      league: { ...log, id: held.id, changedAt: held.changedAt, tableSource: held.tableSource },
      added: log.matches.filter((match) => !isCovered(held, match)),
      restored: log.matches.filter((match) => isCovered(held, match)),
      refusals: strangers,
      bringsMore: true,
    };
  }
  const merged = mergeMatches(held, log, options);
  const league = withRulingsOf(log, merged.league, held);
  const rulings = ({ adjustments, clubs, rules }: League): string =>
    JSON.stringify([adjustments, clubs, rules]);
  const bringsMore =
    rulings(league) !== rulings(merged.league) ||
    (merged.restored.length === 0 && !hasSameTotals(league, held));
  const changesNothing =
    !bringsMore && merged.added.length + merged.corrected.length + merged.restored.length === 0;
  return {
    ...merged,
    league: changesNothing ? held : league,
    refusals: [...strangers, ...merged.refusals],
    bringsMore,
  };
}
