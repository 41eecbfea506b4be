import { changeClub, clubFinder } from '../clubs';
import { type Adjustment, type ClubId, clubNames, type League } from '../league';
import type { ListedMatch } from '../listing';
import { DEFAULT_RULES } from '../rules';
import { computeTable } from '../table';
import { COUNTS } from '../totals';
import { compareTable } from './compare-table';
import { type MergedResults, type MergeOptions, mergeResults } from './merge-results';

export interface MergedLog extends MergedResults {
  /** Whether it also brings adjustments, withdrawals, rules or earlier opening totals. */
  readonly bringsMore: boolean;
}

/** A league's matches by their clubs' names, to be merged into another. They have no line. */
export function listMatches(league: League): ListedMatch[] {
  const nameOf = clubNames(league);
  return league.matches.map((match) => ({
    ...match,
    line: 0,
    home: nameOf(match.home),
    away: nameOf(match.away),
  }));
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

/** Adds the log's adjustments. One that a table file had shown without its reason takes that one's place. */
function mergedAdjustments(held: League, log: League): Adjustment[] {
  const own = [...held.adjustments];
  const missing = log.adjustments.filter(({ club, points, origin }) => {
    const twin = own.findIndex(
      (other) =>
        other.club === club && other.points === points && (other.origin !== 'file' || origin === 'file'),
    );
    return twin < 0 || own.splice(twin, 1).length === 0;
  });
  const explained = (fromFile: Adjustment): boolean => {
    const parts = missing.filter(({ club }) => club === fromFile.club).map(({ points }) => points);
    // The file may have been written before the later ones were made.
    return parts.some(
      (_, last) => parts.slice(0, last + 1).reduce((sum, points) => sum + points) === fromFile.points,
    );
  };
  const superseded = own.filter((adjustment) => adjustment.origin === 'file' && explained(adjustment));
  return [...held.adjustments.filter((adjustment) => !superseded.includes(adjustment)), ...missing];
}

function withLogsRulings(held: League, merged: League, log: League): League {
  let league: League = { ...merged, adjustments: mergedAdjustments(merged, log) };
  for (const { id, withdrawal } of log.clubs) {
    league = changeClub(league, id, (club) => ({ ...club, withdrawal: club.withdrawal ?? withdrawal }));
  }
  const counts = ({ opening }: League): string =>
    `${opening?.rows.map((row) => [row.club, ...COUNTS.map((figure) => row[figure])].join(' ')).sort()}`;
  const hasDefaultRules = (Object.keys(DEFAULT_RULES) as (keyof typeof DEFAULT_RULES)[]).every(
    (rule) => JSON.stringify(held.rules[rule]) === JSON.stringify(DEFAULT_RULES[rule]),
  );
  // What is left of the totals once the log's matches are out may be the very totals that the log began from.
  const takesOpening = counts(league) === counts(log) && league.opening !== held.opening;
  return {
    ...league,
    opening: takesOpening ? log.opening : league.opening,
    rules: hasDefaultRules && held.opening ? log.rules : league.rules,
  };
}

/** Merges a results log into the league that it belongs to. */
export function mergeLog(held: League, logged: League, options?: MergeOptions): MergedLog {
  const log = translated(held, logged);
  if (isSnapshotOf(held, log)) {
    const isRestored = ({ round }: { round: number }): boolean => round <= (held.opening?.round ?? 0);
    return {
      ...mergeResults(held, []),
      league: { ...log, id: held.id, changedAt: held.changedAt, tableSource: held.tableSource },
      added: log.matches.filter((match) => !isRestored(match)),
      restored: log.matches.filter(isRestored),
      bringsMore: true,
    };
  }
  const merged = mergeResults(held, listMatches(logged), options);
  const league = withLogsRulings(held, merged.league, log);
  const rulings = ({ adjustments, clubs, rules }: League): string =>
    JSON.stringify([adjustments, clubs, rules]);
  const bringsMore = rulings(league) !== rulings(merged.league);
  return { ...merged, league: bringsMore || merged.league !== held ? league : held, bringsMore };
}
