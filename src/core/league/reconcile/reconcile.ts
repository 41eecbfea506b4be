import { removeClub } from '../clubs';
import { withEnoughLegs } from '../entry/extra-meetings';
import { historyOf, knowsAll } from '../history/history';
import { OPENING_KEY } from '../history/subjects';
import type { League } from '../league';
import { LIMITS } from '../limits';
import { alignedWith } from './align-clubs';
import {
  applyAnswers,
  type ClubAnswer,
  type ClubQuestion,
  possibleTwins,
  unknownClubs,
} from './club-questions';
import { type Difference, differencesBetween, subjectOf } from './differences';
import { finishMerge } from './finish-merge';
import { emptyLeagueFor, leagueFromTable, seasonFromZeros } from './new-league';
import type { EarlierResults } from './opening/earlier-results';
import { unticked } from './other-season';
import { judgeResults } from './results/judge-results';
import { type MergedResults, type MergeOptions, mergeResults } from './results/merge-results';
import { type Import, type LeagueImport, namesIn, type ResultsImport, type TableImport } from './source';
import { compareTable, placeTable } from './table/compare-table';
import { type JudgedTable, judgeTable } from './table/judge-table';
import {
  againstOfficial,
  answeredByTable,
  type OfficialCheck,
  placedByTable,
  withWithdrawals,
} from './table/official';
import { type Choices, takeDifferences } from './take';
import { compareVersions, resultsOnlyMine } from './versions';

export type CupMerging = typeof import('./results/merge-into-cup');

/** What the user has said so far. */
export interface Decisions extends MergeOptions {
  /** For a league that the import would start. */
  readonly id: string;
  readonly answers?: ReadonlyMap<string, ClubAnswer>;
  readonly choices?: Choices;
  /** Whether to take the figures of the table that came with the matches; null until the user says. */
  readonly adoptsOfficial?: boolean | null;
  /** Needed for a list of matches that goes into a cup. It is handed in so that other imports load none of it. */
  readonly cupMerging?: CupMerging;
}

/** What importing would do. */
export interface Reconciled {
  /** The league that would follow. If it is the held one itself, nothing changes. */
  readonly league: League;
  /** It is a new league, and the held one, if any, stays as it is. */
  readonly isNew: boolean;
  /** The two versions that were compared, in the same club numbers. */
  readonly mine: League;
  readonly theirs: League;
  /** What the source would change, each with its default. */
  readonly differences: readonly Difference[];
  /** The source's stamps prove that it has nothing that the league has not seen. */
  readonly isOlder?: boolean;
  /** Results held here that a whole version of the league lacks. */
  readonly onlyMine: number;
  /** Results that the opening totals may or may not include. */
  readonly doubt: EarlierResults['doubt'];
  /** Taking it would pass the limit on clubs or matches. */
  readonly isTooLarge?: boolean;
  readonly table?: JudgedTable;
  readonly list?: MergedResults;
  readonly official?: OfficialCheck;
}

/** A source's table, if it is all zeros where the league has results. */
function startsSeason(held: League, source: Import): TableImport | null {
  const listed = source.kind === 'results' ? source.official : source.kind === 'table' && source;
  return listed && compareTable(held, placeTable(held, listed.table)).verdict === 'zeros' ? listed : null;
}

/** The names in a source that only the user can place. A league that says which it is has none: its clubs are facts. */
export function questionsFor(source: Import, held: League | null): ClubQuestion[] {
  const names = namesIn(source);
  if (!held) {
    if (source.kind !== 'results') return [];
    // Two rows of one table are two clubs.
    const listed = source.official ? namesIn(source.official) : [];
    return possibleTwins(names, source.results.matches).filter(({ name }) => !listed.includes(name));
  }
  if ('league' in source && source.league.id !== '') return [];
  const questions = unknownClubs(held, names, source.kind !== 'results');
  const isNewSeason = startsSeason(held, source) !== null;
  // Promoted clubs are expected in a new season; only likely misspellings need a word.
  return isNewSeason ? questions.filter(({ suggestion }) => suggestion !== null) : questions;
}

function starting(league: League): Reconciled {
  return { league, isNew: true, mine: league, theirs: league, differences: [], onlyMine: 0, doubt: null };
}

function taking(
  mine: League,
  theirs: League,
  differences: readonly Difference[],
  { choices = new Map(), earlier = null }: Decisions,
): Reconciled {
  const { league, doubt } = takeDifferences(mine, theirs, differences, choices, earlier);
  const shown = differences.filter(({ verdict }) => verdict !== 'keep');
  return { league, isNew: false, mine, theirs, differences: shown, onlyMine: 0, doubt };
}

function withResults(mine: League, { results, official }: ResultsImport, given: Decisions): Reconciled {
  const placed = official && placedByTable(mine, results.matches, official.table);
  const decisions = {
    ...given,
    firstRound: given.firstRound ?? placed?.firstRound,
    earlier: given.earlier ?? placed?.earlier,
  };
  const merge = (counted = given.counted): MergedResults =>
    mergeResults(mine, results.matches, { ...decisions, counted });
  const merged = official ? answeredByTable(merge, official.table) : merge();
  const list = official ? { ...merged, league: withWithdrawals(merged.league, official.table) } : merged;
  const differences = judgeResults(mine, list);
  const taken = taking(mine, mine, differences, decisions);
  const league = taken.league === mine ? mine : withEnoughLegs(mine, taken.league);
  return {
    ...taken,
    league,
    ...(official &&
      againstOfficial(mine, league, results.matches, official.table, given.adoptsOfficial ?? null)),
    theirs: list.league,
    doubt: list.doubt,
    list,
  };
}

function withCupResults(mine: League, { results }: ResultsImport, decisions: Decisions): Reconciled {
  const { cupMerging } = decisions;
  if (!cupMerging) throw new Error('The code for cups has not been loaded.');
  const list = cupMerging.mergeIntoCup(mine, results.matches);
  const differences = cupMerging.untickedAfterCorrections(mine, judgeResults(mine, list));
  return { ...taking(mine, mine, differences, decisions), theirs: list.league, list };
}

function withTable(mine: League, source: TableImport, decisions: Decisions): Reconciled {
  const table = judgeTable(mine, placeTable(mine, source.table));
  if (table.verdict === 'zeros')
    return {
      ...starting(seasonFromZeros(mine, source, decisions.id, decisions.answers ?? new Map())),
      table,
    };
  const theirs = { ...(table.adopted ?? mine), history: undefined };
  const differences = differencesBetween(mine, theirs);
  const isAboutPoints = (difference: Difference): boolean => subjectOf(difference)?.kind === 'rulings';
  const figures = differences
    .filter((difference) => !isAboutPoints(difference))
    .flatMap(({ changes }) => changes);
  const judged: Difference[] = [
    ...(figures.length > 0
      ? [{ key: OPENING_KEY, changes: figures, verdict: table.doubt ? 'changes' : 'take' } as const]
      : []),
    ...differences
      .filter(isAboutPoints)
      .map(
        (difference): Difference =>
          (table.doubt && difference.verdict === 'take') || difference.verdict === 'keep'
            ? { ...difference, verdict: 'changes' }
            : difference,
      ),
  ];
  const taken = taking(mine, theirs, judged, decisions);
  // The league is written back for the program whose table it has just agreed with.
  const agrees = taken.league !== mine || (table.verdict === 'same' && !mine.tableSource && source.source);
  return {
    ...taken,
    league:
      agrees && source.source !== undefined ? { ...taken.league, tableSource: source.source } : taken.league,
    table,
  };
}

function withVersion(mine: League, { league: given }: LeagueImport, decisions: Decisions): Reconciled {
  const { choices = new Map(), answers, earlier = null } = decisions;
  const skipped = given.clubs.filter(({ name }) => answers?.get(name) === 'skip').map(({ id }) => id);
  const aligned = alignedWith(mine, skipped.reduce(removeClub, given));
  // A version whose every save I have seen is offered as it was then, with nothing ticked, for going back to it.
  const isOlder = aligned.history !== undefined && knowsAll(historyOf(mine), aligned.history);
  const theirs = isOlder ? { ...aligned, history: undefined } : aligned;
  const compared = compareVersions(mine, theirs, earlier);
  const differences = isOlder ? unticked(compared, 'undoes') : compared;
  const taken = taking(mine, theirs, differences, decisions);
  const league = finishMerge(taken.league, { mine, theirs, differences, choices, earlier });
  return { ...taken, league, isOlder, onlyMine: resultsOnlyMine(differences) };
}

/** The one way in: whatever arrived is compared with the league that is held, or starts a new one. */
export function reconcile(source: Import, held: League | null, decisions: Decisions): Reconciled {
  const { id, answers = new Map() } = decisions;
  if (!held && 'league' in source)
    return starting(source.league.id === id ? source.league : { ...source.league, id, history: undefined });
  if (!held && source.kind === 'table')
    return starting(withWithdrawals(leagueFromTable(source, id), source.table));

  const mine = applyAnswers(held ?? emptyLeagueFor(source, id, answers), answers);
  const zeros = source.kind === 'results' && startsSeason(mine, source);
  const season = zeros && seasonFromZeros(mine, zeros, id, answers);
  let reconciled: Reconciled;
  if ('league' in source) reconciled = withVersion(mine, source, decisions);
  else if (source.kind === 'table') reconciled = withTable(mine, source, decisions);
  else if (mine.cup) reconciled = withCupResults(mine, source, decisions);
  else reconciled = { ...withResults(season || mine, source, decisions), isNew: !held || Boolean(season) };
  const { clubs, matches } = reconciled.league;
  return clubs.length > LIMITS.clubs || matches.length > LIMITS.matches
    ? { ...reconciled, league: held ?? mine, isTooLarge: true }
    : reconciled;
}
