import { bracketOf, clubOn, type Leg, type Stage, type Tie } from '../../cup/bracket';
import { stageOfRound, THIRD_PLACE_STAGE } from '../../cup/cup';
import { matchOfLeg } from '../../cup/fixtures';
import { type League, type Match, meetingKey, pairKey, UNSCHEDULED } from '../../league';
import { facing, wentBeyondNormalTime } from '../../outcomes';
import type { IncomingMatch } from './incoming';

/** A match of the cup that a line may be about. Only the knockout's have a leg. */
export interface CupMatch {
  readonly match: Match;
  readonly leg?: Leg;
}

function isNamed({ index, lastOf }: Stage, { listed: { stage } }: IncomingMatch): boolean {
  if (stage === undefined || stage === 'groups') return true;
  // A stage that is drawn afresh may have no name of its own yet.
  return index === THIRD_PLACE_STAGE
    ? stage === 'third-place'
    : stage !== 'third-place' && (lastOf ?? stage) === stage;
}

/** Of a pair's home and away matches, the one at the ground that the line gives. */
function atSameGround(meetings: readonly CupMatch[], { home }: IncomingMatch): readonly CupMatch[] {
  const same = meetings.filter(({ match }) => match.home === home);
  return same.length > 0 ? same : meetings;
}

function inGroups(league: League, line: IncomingMatch): CupMatch[] {
  const { stage = 'groups' } = line.listed;
  const all = league.matches.filter(
    (match) => stage === 'groups' && stageOfRound(match.round) < 0 && pairKey(match) === pairKey(line),
  );
  const inRound = all.filter(({ round }) => round === line.round);
  return (inRound.length > 0 ? inRound : all).map((match) => ({ match }));
}

/** The legs of each tie between the two clubs. */
function inKnockout(league: League, line: IncomingMatch): CupMatch[][] {
  const { stages, thirdPlace, isFixed } = bracketOf(league);
  const tiesIn = (some: readonly Stage[]): Tie[] =>
    some
      .flatMap((stage) => stage.ties)
      .filter(({ sides }) => sides.every((side) => [line.home, line.away].includes(clubOn(side) ?? -1)));
  const all = [...stages, ...(thirdPlace ? [thirdPlace] : [])];
  // Two clubs that meet earlier in a bracket cannot meet in its final, so to them "Final" is the final whistle.
  const ties = tiesIn(isFixed && line.listed.stage === 2 ? all : all.filter((stage) => isNamed(stage, line)));
  return ties.map(({ legs }) => {
    // Only the last leg of a tie goes beyond normal time.
    const named =
      legs.length > 1 ? (line.listed.leg ?? (wentBeyondNormalTime(line) ? 2 : undefined)) : undefined;
    const entered = legs.find(({ match }) => match)?.match;
    // The first of two legs to be entered says who was at home in each.
    const sides = entered ? { home: entered.away, away: entered.home } : line;
    return legs.flatMap((leg, index): CupMatch[] => {
      const shown = matchOfLeg(leg);
      if (!shown || (named ?? (entered ? index + 1 : 1)) !== index + 1) return [];
      return [
        { leg, match: leg.match ?? { ...(legs.length > 1 ? facing(shown, sides) : shown), ...UNSCHEDULED } },
      ];
    });
  });
}

/** The matches between a line's clubs that no other line has claimed, in playing order. */
export function meetingsFor(league: League, line: IncomingMatch, claimed: ReadonlySet<string>): CupMatch[] {
  const free = (meetings: readonly CupMatch[]): readonly CupMatch[] =>
    atSameGround(
      meetings.filter(({ match }) => !claimed.has(meetingKey(match))),
      line,
    );
  const [grouped, ties] = [free(inGroups(league, line)), inKnockout(league, line).flatMap(free)];
  if (grouped.length > 0 && (line.listed.stage === 'groups' || line.round !== null)) return [...grouped];
  return wentBeyondNormalTime(line) && ties.length > 0 ? ties : [...grouped, ...ties];
}

/**
 * Where ties are drawn afresh, the first stage that a list can add to. One that is all played is still open, unless the
 * list has one of its winners play again.
 */
export function firstOpenStage(league: League, lines: readonly IncomingMatch[]): number {
  const last = bracketOf(league).stages.findLast(({ ties }) => ties.length > 0);
  if (!last) return 0;
  const played = last.ties.flatMap(({ sides }) => sides.map(clubOn));
  const isLater = (line: IncomingMatch): boolean =>
    (played.includes(line.home) || played.includes(line.away)) &&
    inKnockout(league, line).length + inGroups(league, line).length === 0;
  return last.index + Number(last.ties.every(({ state }) => state === 'decided') && lines.some(isLater));
}

/** Where ties are drawn afresh, the stage in which both of a line's clubs are free to play. */
export function stageToDraw(league: League, line: IncomingMatch, from: number): number | undefined {
  const { stages, groupStage } = bracketOf(league);
  const numbered = groupStage || line.round === null ? null : line.round - 1;
  const free = stages.filter(
    (stage) => isNamed(stage, line) && stage.undrawn.includes(line.home) && stage.undrawn.includes(line.away),
  );
  return (
    free.find(({ index, lastOf }) => index === numbered || lastOf === line.listed.stage) ??
    free.find(({ index }) => index >= from)
  )?.index;
}
