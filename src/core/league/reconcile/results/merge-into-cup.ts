import { bracketOf } from '../../cup/bracket';
import { drawTie } from '../../cup/draw';
import { tieWith } from '../../cup/entry';
import { scheduleLeg } from '../../cup/fixtures';
import { applyChanges } from '../../history/apply-changes';
import { involves, isDecided, type League, meetingKey, pairKey, UNSCHEDULED } from '../../league';
import type { ListedMatch } from '../../listing';
import { putMatches } from '../../matches';
import { facing, isSameScore } from '../../outcomes';
import { type Difference, subjectOf } from '../differences';
import { type CupMatch, firstOpenStage, meetingsFor, stageToDraw } from './find-in-cup';
import {
  type IncomingMatch,
  inNormalTime,
  type LeftOut,
  placeClubs,
  type Refusal,
  updated,
} from './incoming';
import type { MergedResults } from './merge-results';
import { placeScorers } from './place-scorers';

interface Entered {
  readonly league: League;
  readonly unplaced: readonly IncomingMatch[];
  readonly known: number;
  readonly leftOut: readonly LeftOut[];
}

function withLine(league: League, { match, leg }: CupMatch, line: IncomingMatch): League {
  if (!leg) return putMatches(league, [updated(match, facing(line, match))]);
  // In a bracket, the day and pitch belong to the place, and not to the match.
  const result = { ...facing(line, match), ...UNSCHEDULED };
  const entered = line.status === 'scheduled' ? league : putMatches(league, [updated(match, result)]);
  const placed = tieWith(entered, match)?.leg ?? leg;
  const [date, time, ground] = [line.date ?? leg.date, line.time ?? leg.time, line.ground ?? leg.ground];
  const isSame = date === leg.date && time === leg.time && ground === leg.ground;
  return isSame ? entered : scheduleLeg(entered, placed, { date, time, ground });
}

/** A group has no shoot-out, nor has a tie that its goals decide. There, "1-1 (2-4)" gave the total of two legs. */
function hasRoomForSettlement(entered: League, { match, leg }: CupMatch, line: IncomingMatch): boolean {
  if (!leg || !line.score || !line.penalties) return Boolean(leg);
  const by = tieWith(entered, match)?.tie.by;
  return by !== 'goals' && by !== 'extra-time';
}

/** Each result may decide who plays next, so the lines go in one at a time, and one that has no tie yet waits. */
function enter(held: League, lines: readonly IncomingMatch[]): Entered {
  let [league, known, openStage] = [held, 0, firstOpenStage(held, lines)];
  const [waiting, claimed] = [new Set(lines), new Set<string>()];
  const leftOut: LeftOut[] = [];

  function place(line: IncomingMatch, meeting: CupMatch | undefined): boolean {
    if (!meeting) return false;
    if (isDecided(line) && isSameScore(meeting.match, facing(line, meeting.match))) known++;
    const entered = withLine(league, meeting, line);
    league = hasRoomForSettlement(entered, meeting, line)
      ? entered
      : withLine(league, meeting, inNormalTime(line, leftOut));
    claimed.add(meetingKey(meeting.match));
    return waiting.delete(line);
  }
  function asExpected(line: IncomingMatch): boolean {
    const meetings = meetingsFor(league, line, claimed);
    const same = meetings.find(({ match }) => isDecided(match) && isSameScore(match, facing(line, match)));
    return place(line, same ?? meetings.find(({ match }) => !isDecided(match)));
  }
  function asNewTie(line: IncomingMatch): boolean {
    const stage = stageToDraw(league, line, openStage);
    if (stage === undefined) return false;
    [league, openStage] = [drawTie(league, stage, line.home, line.away), stage];
    return asExpected(line);
  }
  const asCorrection = (line: IncomingMatch): boolean =>
    place(line, meetingsFor(league, line, claimed).at(-1));

  // From the surest reading to the weakest, and after any success from the surest again.
  const placeSome = (): boolean =>
    [...waiting].filter(asExpected).length > 0 ||
    [...waiting].some(asNewTie) ||
    [...waiting].some(asCorrection);
  while (placeSome());
  return { league, unplaced: [...waiting], known, leftOut };
}

/** The line above that tells of the same match: the last in which either club played. */
function toldBefore(lines: readonly IncomingMatch[], line: IncomingMatch): IncomingMatch | undefined {
  const last = lines
    .slice(0, lines.indexOf(line))
    .findLast((other) => involves(other, line.home) || involves(other, line.away));
  return last && pairKey(last) === pairKey(line) && last.listed.stage === line.listed.stage
    ? last
    : undefined;
}

/** Finds each listed match its group or tie. Merging the same list again changes nothing. */
export function mergeIntoCup(held: League, list: readonly ListedMatch[]): MergedResults {
  const [named, unknown] = placeClubs(held, list);
  const [lines, unscored] = placeScorers(held, named);
  const first = enter(held, lines);
  const twice = new Map<IncomingMatch, Refusal['reason']>();
  for (const line of first.unplaced) {
    const earlier = toldBefore(lines, line);
    if (earlier && !isDecided(line)) twice.set(line, 'repeated');
    else if (earlier)
      twice.set(earlier, isSameScore(earlier, facing(line, earlier)) ? 'repeated' : 'superseded');
  }
  const { league, unplaced, known, leftOut } =
    twice.size > 0
      ? enter(
          held,
          lines.filter((line) => !twice.has(line)),
        )
      : first;
  const refusals = [...twice, ...unplaced.map((line) => [line, 'no-tie'] as const)].map(
    ([{ listed }, reason]): Refusal => ({ listed, reason }),
  );
  return {
    league,
    known,
    refusals: [...unknown, ...refusals].sort((a, b) => a.listed.line - b.listed.line),
    leftOut: [...unscored, ...leftOut],
    repeats: new Map(),
    guesses: new Map(),
    inferredFrom: null,
    doubt: null,
    uncertain: [],
  };
}

/** A correction starts unticked, and so must the later results that have no tie without it. */
export function untickedAfterCorrections(held: League, differences: readonly Difference[]): Difference[] {
  const ticked = differences.flatMap(({ verdict, changes }) => (verdict === 'take' ? changes : []));
  const stranded = new Set(bracketOf(applyChanges(held, ticked)).setAside.map(meetingKey));
  return differences.map((difference) => {
    const subject = subjectOf(difference);
    const isStranded = subject?.kind === 'pairing' && stranded.has(meetingKey(subject.match));
    return isStranded && difference.verdict === 'take' ? { ...difference, verdict: 'changes' } : difference;
  });
}
