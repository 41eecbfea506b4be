import { isCovered } from '../games-in-hand';
import type { Change } from '../history/fact-changes';
import { type Fact, factsOf } from '../history/facts';
import { hasSeenAll, historyOf, timesPlayed } from '../history/history';
import { OPENING_KEY } from '../history/subjects';
import type { League } from '../league';
import { isDecided, meetingKey } from '../league';
import { computeTable } from '../table';
import { FIGURES } from '../totals';
import { type Difference, differencesBetween, subjectOf } from './differences';
import type { Earlier } from './opening/earlier-results';
import type { Settled } from './opening/settle-opening';
import { isOtherSeason, unticked } from './other-season';
import { type Choice, takeDifferences } from './take';
import type { Verdict } from './verdict';

export function hasSameFigures(a: League, b: League): boolean {
  const spell = (league: League): string =>
    computeTable(league)
      .rows.map((row) => `${row.club} ${FIGURES.map((figure) => row[figure])}`)
      .sort()
      .join();
  return spell(a) === spell(b);
}

function isAsFarOn(league: League, other: League): boolean {
  const played = new Map(computeTable(league).rows.map((row) => [row.club, row.played ?? 0]));
  return computeTable(other).rows.every((row) => (played.get(row.club) ?? 0) >= (row.played ?? 0));
}

/** Opening totals are judged by the table that each side's would give, with the matches of both. */
function verdictOnOpening(
  mine: League,
  theirs: League,
  differences: readonly Difference[],
  earlier: Earlier | null,
  provisional: Verdict,
): Verdict {
  const outcome = (choice: Choice): Settled =>
    takeDifferences(mine, theirs, differences, new Map([[OPENING_KEY, choice]]), earlier);
  const [{ league: withMine, misfits }, { league: withTheirs }] = [outcome('mine'), outcome('theirs')];
  if (theirs.history && hasSeenAll(historyOf(mine), theirs.history)) return 'keep';
  if (theirs.history && hasSeenAll(theirs.history, historyOf(mine))) return 'take';
  if ((theirs.history || misfits.length === 0) && hasSameFigures(withMine, withTheirs)) return 'keep';

  // Totals that hold more matches than a side ever had cannot be an old table of that side's.
  const gain = timesPlayed(withTheirs) - timesPlayed(withMine);
  const isLater = (side: League, than: League, gains: boolean): boolean =>
    timesPlayed(side) > historyOf(than).mostPlayed && (gains || isAsFarOn(side, than));
  if (provisional !== 'keep' && isLater(theirs, mine, gain > 0)) return 'take';
  if (!theirs.history) return gain < 0 && !isAsFarOn(theirs, mine) ? 'keep' : 'changes';
  return provisional !== 'take' && isLater(mine, theirs, gain < 0) ? 'keep' : 'conflict';
}

/** How a whole version of a league, in my club numbers, differs from mine. */
export function compareVersions(mine: League, theirs: League, earlier: Earlier | null): Difference[] {
  // A league that has only just been opened from a table has a name and rules that nobody chose.
  const takesSettings = !mine.history && mine.matches.length === 0 && mine.id !== theirs.id;
  const differences = differencesBetween(mine, theirs).map((difference): Difference => {
    const [lead] = difference.changes;
    if (takesSettings && lead?.theirs?.kind === 'setting') return { ...difference, verdict: 'take' };
    return difference;
  });
  const judged = differences.map((difference) =>
    difference.key === OPENING_KEY
      ? { ...difference, verdict: verdictOnOpening(mine, theirs, differences, earlier, difference.verdict) }
      : difference,
  );
  if (theirs.history) return judged;
  const changed = new Set(judged.flatMap(({ changes }) => changes.map(({ key }) => key)));
  const agreeing = [...factsOf(mine).values()].filter(
    ({ key, kind }) => kind === 'outcome' && !changed.has(key),
  ).length;
  const isLabelledOtherwise =
    mine.season !== '' && theirs.season !== '' && mine.season !== theirs.season && mine.id !== theirs.id;
  if (isLabelledOtherwise || isOtherSeason(judged, agreeing)) return unticked(judged);

  // Without stamps, a result that the opened table has otherwise may be from before its correction.
  const { league, misfits } = takeDifferences(mine, theirs, judged, new Map(), earlier);
  const isOpeningInDoubt = judged.some(({ key, verdict }) => key === OPENING_KEY && verdict === 'changes');
  const late = league.matches.filter(
    (match) => isOpeningInDoubt && isCovered(league, match) && !match.inOpening,
  );
  const doubtful = new Set([...misfits, ...late].map(meetingKey));
  const isDoubtful = ({ theirs: fact }: Change): boolean =>
    fact?.kind === 'outcome' && doubtful.has(meetingKey(fact.match));
  // A source that lacks results held here is from before them, and its rulings may have been lifted since.
  const isBehind = !takesSettings && resultsOnlyMine(judged) > 0 && timesPlayed(theirs) < timesPlayed(mine);
  const isAboutMatch = (difference: Difference): boolean => 'match' in (subjectOf(difference) ?? {});
  return judged.map((difference) =>
    difference.verdict === 'take' &&
    (difference.changes.some(isDoubtful) || (isBehind && !isAboutMatch(difference)))
      ? { ...difference, verdict: 'changes' }
      : difference,
  );
}

/** How many results stay that the other version lacks. */
export function resultsOnlyMine(differences: readonly Difference[]): number {
  const isResult = (fact?: Fact): boolean => fact?.kind === 'outcome' && isDecided(fact.match);
  const kept = differences.flatMap(({ verdict, changes }) => (verdict === 'keep' ? changes : []));
  return kept.filter(({ mine, theirs }) => isResult(mine) && !isResult(theirs)).length;
}
