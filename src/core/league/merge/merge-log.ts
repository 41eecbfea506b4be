import { clubFinder } from '../clubs';
import {
  type Adjustment,
  type ClubId,
  isDecided,
  type League,
  type Match,
  type Opening,
  pairingKey,
} from '../league';
import { isCovered, openingLedger } from '../opening';
import { computeTable } from '../table';
import { COUNTS } from '../totals';
import { withoutHiddenFixtures } from './adopt-table';
import { compareTable } from './compare-table';
import { listMatches, placeClubs } from './incoming';
import { type MergedResults, type MergeOptions, mergeResults } from './merge-results';
import { withRulingsOf } from './merge-rulings';

export interface MergedLog extends MergedResults {
  /** Whether it also brings adjustments, withdrawals, rules or opening totals. */
  readonly bringsMore: boolean;
  readonly isOlder?: boolean;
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

/**
 * The log's opening totals without the results that only the held league lists, if the log is as far on as that league
 * in every club and can account for them all. The log then says what the table is, whatever totals were held.
 */
function takingOver(held: League, log: League): { opening: Opening | null } | null {
  const played = new Map(computeTable(log).rows.map((row) => [row.club, row.played ?? 0]));
  if (computeTable(held).rows.some((row) => (row.played ?? 0) > (played.get(row.club) ?? 0))) return null;
  const logged = new Set(log.matches.filter(isDecided).map(pairingKey));
  const ledger = openingLedger(log);
  const own = held.matches.filter((match) => isDecided(match) && !logged.has(pairingKey(match)));
  return own.every((match) => isCovered(log, match) && ledger.takeOut(match))
    ? { opening: ledger.rest() }
    : null;
}

function mergeWholeLog(
  held: League,
  log: League,
  opening: Opening | null,
  options: MergeOptions,
): MergedResults {
  const merged = mergeResults({ ...held, opening: null }, listMatches(log), options);
  const isRestored = (match: Match): boolean => isDecided(match) && isCovered(held, match);
  const isInLog = ({ club }: Adjustment): boolean => log.adjustments.some((other) => other.club === club);
  const adjustments = held.adjustments.filter(
    (adjustment) => adjustment.origin !== 'file' || !isInLog(adjustment),
  );
  // A league that is nothing but an opened table takes the log's name and settings too.
  const settings = held.matches.length === 0 && {
    ...log,
    id: held.id,
    changedAt: held.changedAt,
  };
  const league = {
    ...(settings || merged.league),
    tableSource: held.tableSource,
    opening,
    adjustments,
  };
  return {
    ...merged,
    league: withoutHiddenFixtures(league, log.matches),
    added: merged.added.filter((match) => !isRestored(match)),
    restored: merged.added.filter(isRestored),
  };
}

function hiddenCounts({ opening }: League): string {
  return `${opening?.rows.map((row) => [row.club, ...COUNTS.map((figure) => row[figure])].join(' ')).sort()}`;
}

/** For a log that lacks something that the held league has. */
function mergePartOfLog(held: League, log: League, options: MergeOptions): MergedResults {
  const list = listMatches(log);
  // What is left of the held totals without the log's matches may be the very totals that the log began from.
  const restoring = mergeResults(held, list, { ...options, earlier: 'in-opening' });
  const endsInLogsTotals =
    restoring.restored.length > 0 && hiddenCounts(restoring.league) === hiddenCounts(log);
  if (!endsInLogsTotals) return mergeResults(held, list, options);
  return { ...restoring, league: { ...restoring.league, opening: log.opening }, doubt: null };
}

/** Merges a results log into the league that it belongs to. */
export function mergeLog(held: League, logged: League, options: MergeOptions = {}): MergedLog {
  const log = translated(held, logged);
  const whole = takingOver(held, log);
  const merged = whole
    ? mergeWholeLog(held, log, whole.opening, options)
    : mergePartOfLog(held, log, options);
  const league = withRulingsOf(log, merged.league, held);

  const rulings = ({ adjustments, clubs, rules }: League): string =>
    JSON.stringify([
      adjustments.map(({ club, points, reason }) => `${club} ${points} ${reason}`).sort(),
      clubs,
      rules.criteria,
      rules.scoring,
    ]);
  const bringsMore =
    rulings(league) !== rulings(held) ||
    (merged.restored.length === 0 && hiddenCounts(league) !== hiddenCounts(held));
  const changes =
    merged.added.length + merged.restored.length + (options.keepsMine ? 0 : merged.corrected.length);
  return {
    ...merged,
    league: bringsMore || changes > 0 ? league : held,
    refusals: [...placeClubs(held, listMatches(logged))[1], ...merged.refusals],
    bringsMore,
    isOlder: compareTable(held, { round: 0, rows: computeTable(log).rows }).verdict === 'older',
    dropsTotals:
      !whole &&
      (log.opening?.round ?? 0) > (held.opening?.round ?? 0) &&
      merged.league.opening !== log.opening,
  };
}
