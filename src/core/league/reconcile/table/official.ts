import type { Counted } from '../../brought-forward';
import { hiddenMatches } from '../../games-in-hand';
import { type ClubId, hasResults, isDecided, type League, meetingKey } from '../../league';
import type { ListedMatch, ListedTable } from '../../listing';
import { clubFinder } from '../../names/club-finder';
import { pairingKey } from '../../pairings';
import { reachedRound } from '../../rounds';
import { withdrawClub } from '../../withdrawal';
import type { MergedResults, MergeOptions } from '../results/merge-results';
import { adoptTable, roundOfTable } from './adopt-table';
import { compareTable, placeTable } from './compare-table';
import { checkAgainstOfficial, type Mismatch } from './mismatches';

/** How the league stands to the table that came with some matches, once those are in. */
export interface OfficialCheck {
  /** As they are before the table's figures are taken, if they are. */
  readonly mismatches: readonly Mismatch[];
  /** Whether taking its figures would change anything, without contradicting a result. */
  readonly canAdopt: boolean;
  readonly isAdopted: boolean;
  /** The league had no results, and the table has more than the page's. */
  readonly isJoining: boolean;
  /** The table seems another season's, so nothing is taken until the user says whether to take its figures. */
  readonly isOtherSeason: boolean;
}

const CLUBS_IN_A_MATCH = 2;
const MOST_WEEKS_MISSED = 2;

function isAhead(league: League, table: ListedTable): boolean {
  return compareTable(league, placeTable(league, table)).differences.some(({ figures }) =>
    figures.some(({ figure, held, listed }) => figure === 'played' && listed > held),
  );
}

/**
 * Whether most rows are neither ours, nor ours some weeks earlier or a little later. Wins, draws, defeats and goals only
 * grow with the matches played, so such a table is likely to be another season's.
 */
function isOtherSeasonsTable(before: League, after: League, table: ListedTable): boolean {
  if (!hasResults(before)) return false;
  const placed = placeTable(after, table);
  const unreachable = compareTable(after, placed).differences.filter(({ figures }) => {
    const steps = figures
      .filter(({ figure }) => figure !== 'points')
      .map(({ held, listed }) => Math.sign(listed - held));
    const played = figures.find(({ figure }) => figure === 'played');
    if (!played) return steps.length > 0;
    return new Set(steps).size > 1 || played.listed - played.held > MOST_WEEKS_MISSED;
  });
  return unreachable.length > Math.max(CLUBS_IN_A_MATCH, placed.rows.length / 2);
}

/** A page does not number its round, but its table tells how far the season has gone. */
export function placedByTable(
  league: League,
  matches: readonly ListedMatch[],
  table: ListedTable,
): MergeOptions {
  const find = clubFinder(league);
  const pairs = matches.filter(isDecided).map(({ home, away }) => [find(home), find(away)]);
  const times = new Map<ClubId, number>();
  for (const club of pairs.flat()) if (club !== undefined) times.set(club, (times.get(club) ?? 0) + 1);
  const last = Math.max(1, roundOfTable(table) + 1 - Math.max(0, ...times.values()));
  if (times.size === 0) return last > reachedRound(league) + 1 ? { firstRound: last } : {};

  // The table counts these results. If it has no more matches than ours, those not listed are in the opening totals.
  const covered = league.opening?.round ?? 0;
  const areHidden =
    covered > 0 &&
    !isAhead(league, table) &&
    [...times.keys()].every((club) => hiddenMatches(league, club) !== 0);
  const onPage = new Set(pairs.map(String));
  const busy = new Set(
    league.matches
      .filter(({ home, away }) => (times.has(home) || times.has(away)) && !onPage.has(`${home},${away}`))
      .map(({ round }) => round),
  );
  let round = areHidden ? Math.min(last, covered) : last;
  while (busy.has(round)) round--;
  if (areHidden) return { firstRound: Math.max(round, 1), earlier: 'in-opening' };
  // The totals were taken in the middle of this round, and these are the rest of it.
  if (round === covered && last === covered) return { firstRound: round, earlier: 'played-late' };
  return round > covered ? { firstRound: round } : {};
}

/** The page's table answers for the user, if it agrees with none, all or one of the uncertain results being counted already. */
export function answeredByTable(
  merge: (counted?: Counted) => MergedResults,
  table: ListedTable,
): MergedResults {
  const asked = merge();
  const keys = asked.uncertain.map(meetingKey);
  for (const inside of keys.length > 0 ? [[], keys, ...keys.map((key) => [key])] : []) {
    const merged = merge(new Map(keys.map((key) => [key, inside.includes(key)])));
    const { verdict } = compareTable(merged.league, placeTable(merged.league, table));
    if (verdict === 'same') return { ...merged, uncertain: [] };
  }
  return asked;
}

/** The table shows whether a withdrawn club's matches were annulled: all of them, or only those still to play. */
export function withWithdrawals(league: League, { records, withdrawn = [] }: ListedTable): League {
  const find = clubFinder(league);
  return withdrawn.reduce((held, name) => {
    const club = held.clubs.find(({ id }) => id === find(name));
    if (!club || club.withdrawal) return held;
    const hasMatches = Boolean(records.find((record) => record.name === name)?.played);
    const after = withdrawClub(held, club.id, {
      matches: 'void',
      fromRound: hasMatches ? reachedRound(held) + 1 : 1,
    });
    return after.ok ? after.value : held;
  }, league);
}

/** Taking a table's totals drops the fixtures of the rounds that they cover, but the page says that its own are still to play. */
function withFixturesOf(adopted: League, after: League, matches: readonly ListedMatch[]): League {
  const find = clubFinder(after);
  const coming = new Set(
    matches.filter((match) => !isDecided(match)).map(({ home, away }) => `${find(home)},${find(away)}`),
  );
  const kept = new Set(adopted.matches.map(pairingKey));
  const dropped = after.matches.filter(
    (match) => !kept.has(pairingKey(match)) && coming.has(`${match.home},${match.away}`),
  );
  return { ...adopted, matches: [...adopted.matches, ...dropped] };
}

/** Compares the league that would follow with the official table. One that had no results starts from that table. */
export function againstOfficial(
  before: League,
  after: League,
  matches: readonly ListedMatch[],
  table: ListedTable,
  adopts: boolean | null,
): { league: League; official: OfficialCheck; differences?: [] } {
  const mismatches = checkAgainstOfficial(after, table);
  if (adopts === null && isOtherSeasonsTable(before, after, table)) {
    const official = { mismatches, canAdopt: false, isAdopted: false, isJoining: false, isOtherSeason: true };
    return { league: before, official, differences: [] };
  }
  const placed = placeTable(after, table);
  const isMendable = mismatches.some(({ cause }) => cause === 'missing-result' || cause === 'points');
  const lastResult = after.matches.reduce(
    (last, match) => (isDecided(match) ? Math.max(last, match.round) : last),
    0,
  );
  const adopted = isMendable
    ? adoptTable(after, { ...placed, round: Math.max(placed.round, lastResult) })
    : null;
  const isJoining = adopted !== null && !hasResults(before) && isAhead(after, table);
  const league = (adopts ?? isJoining) && adopted ? withFixturesOf(adopted, after, matches) : after;
  return {
    league,
    official: {
      mismatches,
      canAdopt: adopted !== null,
      isAdopted: league !== after,
      isJoining,
      isOtherSeason: false,
    },
  };
}
