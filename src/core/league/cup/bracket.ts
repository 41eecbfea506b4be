import { oncePer } from '../../memoized';
import {
  type ClubId,
  hasWithdrawn,
  involves,
  isDecided,
  type League,
  type Match,
  meetingKey,
  type Schedule,
  UNSCHEDULED,
} from '../league';
import { type Cup, type Entrant, roundOfLeg, slotKey, stageOfRound, THIRD_PLACE_STAGE } from './cup';
import { clubInPlace, type GroupStage, goesThrough, groupStageOf } from './groups';
import { isGroupPlace, keptApart } from './seeding';
import { resultOfTie, type TieResult, WAITING } from './tie';

/** One side of a tie: a club, what stands for one until it is known, or nobody. */
export type Side =
  | { readonly kind: 'club'; readonly club: ClubId }
  | { readonly kind: 'place'; readonly group: number; readonly place: number }
  | { readonly kind: 'third'; readonly place: number }
  /** Of the tie with this number. */
  | { readonly kind: 'winner' | 'loser'; readonly tie: number }
  | { readonly kind: 'bye' };

/** One match of a tie, which has a schedule before it has clubs. */
export interface Leg extends Schedule {
  readonly round: number;
  /** Its key in the cup's schedules; null where ties are drawn afresh, and their matches hold their own. */
  readonly slot: string | null;
  readonly home: Side;
  readonly away: Side;
  /** What is stored of it. */
  readonly match: Match | null;
}

export interface Tie extends TieResult {
  readonly stage: number;
  /** From 1, through the whole knockout. A bye has 0, and no legs. */
  readonly number: number;
  readonly sides: readonly [Side, Side];
  readonly legs: readonly Leg[];
}

export interface Stage {
  readonly index: number;
  /** What the secretary called it. */
  readonly name: string | null;
  /** 2 for the final and 4 for the semi-finals; null if it has no such name. */
  readonly lastOf: number | null;
  readonly legs: 1 | 2;
  /** In a fixed bracket, ties 2n and 2n + 1 lead to the next stage's tie n. */
  readonly ties: readonly Tie[];
  /** Where ties are drawn afresh, the clubs that are free to play in it. Those left over go on without playing. */
  readonly undrawn: readonly ClubId[];
}

export interface Bracket {
  readonly isFixed: boolean;
  readonly groupStage: GroupStage | null;
  /** The final last. Where ties are drawn afresh, the last is instead the next to draw, with no ties. */
  readonly stages: readonly Stage[];
  readonly thirdPlace: Stage | null;
  readonly champion: ClubId | null;
  /** Results that belong to no group or tie, as after an earlier one is corrected. They count for nothing. */
  readonly setAside: readonly Match[];
}

const BYE: Side = { kind: 'bye' };

export function clubOn(side: Side | undefined): ClubId | null {
  return side?.kind === 'club' ? side.club : null;
}

export function sideOf(club: ClubId): Side {
  return { kind: 'club', club };
}

export function tiesOf({ stages, thirdPlace }: Bracket): Tie[] {
  return [...stages, ...(thirdPlace ? [thirdPlace] : [])].flatMap(({ ties }) => ties);
}

function sideAfter(tie: Tie | undefined, kind: 'winner' | 'loser'): Side {
  if (tie && tie.state !== 'decided') return { kind, tie: tie.number };
  if (!tie || tie.winner === null) return BYE;
  return tie.sides[(kind === 'winner') === (tie.winner === 0) ? 0 : 1];
}

type Pair = readonly [Side, Side];
type MakeStage = (index: number, pairs: readonly Pair[], lastOf: number | null) => Stage;

function stageMaker(league: League, cup: Cup): MakeStage {
  const stored = new Map(league.matches.map((match) => [meetingKey(match), match]));

  let numbered = 0;

  function tieOf(stage: number, sides: Pair, index: number): Tie {
    if (sides.includes(BYE)) {
      const winner = sides[0] !== BYE ? 0 : sides[1] !== BYE ? 1 : null;
      return { ...WAITING, state: 'decided', winner, by: 'bye', stage, number: 0, sides, legs: [] };
    }
    const [first, second] = [clubOn(sides[0]), clubOn(sides[1])];
    const clubs = first === null || second === null ? null : { home: first, away: second };
    const legs: Leg[] = [];
    for (const leg of cup.twoLegs?.[stage] ? [0, 1] : [0]) {
      const round = roundOfLeg(stage, leg);
      const slot = cup.draw.lines || stage === THIRD_PLACE_STAGE ? slotKey(round, index) : null;
      const match = (clubs && stored.get(meetingKey({ round, ...clubs }))) ?? null;
      const isFirstAtHome = match ? match.home === first : legs[0]?.home !== sides[0];
      const planned = (slot && cup.schedules?.[slot]) || UNSCHEDULED;
      legs.push({
        round,
        slot,
        home: sides[isFirstAtHome ? 0 : 1],
        away: sides[isFirstAtHome ? 1 : 0],
        match,
        date: match?.date ?? planned.date,
        time: match?.time ?? planned.time,
        ground: match?.ground ?? planned.ground,
      });
    }
    const matches = legs.map(({ match }) => match);
    const result = clubs
      ? resultOfTie(
          clubs.home,
          matches,
          [hasWithdrawn(league, clubs.home), hasWithdrawn(league, clubs.away)],
          cup.awayGoals ?? false,
        )
      : WAITING;
    return { ...result, stage, number: ++numbered, sides, legs };
  }

  return (index, pairs, lastOf) => ({
    index,
    name: cup.names?.[index] ?? null,
    lastOf,
    legs: cup.twoLegs?.[index] ? 2 : 1,
    ties: pairs.map((sides, at) => tieOf(index, sides, at)),
    undrawn: [],
  });
}

function withThirdsPlaced(lines: readonly Entrant[], stage: GroupStage | null): readonly Entrant[] {
  if (!stage?.thirdsThrough || !lines.includes('third')) return lines;
  const groups = stage.thirdsThrough.map(({ group }) => group).sort((a, b) => b - a);
  const placed = lines.map((line): Entrant => {
    if (line !== 'third') return line;
    const group = groups.pop();
    return group === undefined ? null : [group, stage.topOfEach + 1];
  });
  return keptApart(placed, (line) => lines[line] === 'third');
}

/** An entrant as the draw has it, whatever has been played since. */
export function entrantSide(entrant: Entrant, topOfEach: number): Side {
  if (entrant === 'third') return { kind: 'third', place: topOfEach + 1 };
  if (isGroupPlace(entrant)) return { kind: 'place', group: entrant[0], place: entrant[1] };
  return entrant === null ? BYE : sideOf(entrant);
}

function sideOfEntrant(entrant: Entrant, stage: GroupStage | null): Side {
  const side = entrantSide(entrant, stage?.topOfEach ?? 0);
  if (side.kind !== 'place') return side;
  const group = stage?.groups[side.group];
  const club = group ? clubInPlace(group, side.place) : null;
  return club === undefined ? side : entrantSide(club, 0);
}

type Knockout = Pick<Bracket, 'stages' | 'champion'>;

function fixedStages(
  lines: readonly Entrant[],
  groupStage: GroupStage | null,
  makeStage: MakeStage,
): Knockout {
  const stages: Stage[] = [];
  let sides = withThirdsPlaced(lines, groupStage).map((entrant) => sideOfEntrant(entrant, groupStage));
  while (sides.length > 1) {
    const pairs = sides.flatMap((side, at): Pair[] => (at % 2 === 0 ? [[side, sides[at + 1] ?? BYE]] : []));
    const stage = makeStage(stages.length, pairs, 2 * pairs.length);
    stages.push(stage);
    sides = stage.ties.map((tie) => sideAfter(tie, 'winner'));
  }
  return { stages, champion: clubOn(sides[0]) };
}

const NAMED_STAGES = [2, 4, 8, 16];

function drawnStages(league: League, groupStage: GroupStage | null, makeStage: MakeStage): Knockout {
  const isGrouped = (club: ClubId): boolean =>
    league.cup?.draw.groups?.clubs.some((members) => members.includes(club)) ?? false;
  const fates = league.clubs.map(
    ({ id }) => [id, groupStage && isGrouped(id) ? goesThrough(groupStage, id) : true] as const,
  );
  const out = new Set(fates.flatMap(([club, isThrough]) => (isThrough === false ? club : [])));
  const inGroups = fates.flatMap(([club, isThrough]) => (isThrough === undefined ? club : []));
  const drawn = league.matches.filter(({ round }) => stageOfRound(round) < THIRD_PLACE_STAGE);
  const lastDrawn = drawn.reduce((last, { round }) => Math.max(last, stageOfRound(round)), -1);
  const stages: Stage[] = [];
  const open: Tie[] = [];
  const playsIn = (ties: readonly Tie[], club: ClubId): boolean =>
    ties.some(({ sides }) => sides.some((side) => clubOn(side) === club));

  for (let index = 0; index < THIRD_PLACE_STAGE; index++) {
    for (const { stage, club } of league.cup?.recalled ?? []) if (stage === index) out.delete(club);
    const left = league.clubs.length - out.size - open.length;
    if (index > lastDrawn && left < 2) break;
    const busy = new Set(out);
    const pairs = drawn.flatMap(({ round, home, away }): Pair[] => {
      if (round !== roundOfLeg(index, 0) || busy.has(home) || busy.has(away)) return [];
      busy.add(home).add(away);
      return [[sideOf(home), sideOf(away)]];
    });
    const stage = makeStage(index, pairs, inGroups.length === 0 && NAMED_STAGES.includes(left) ? left : null);
    const undrawn = league.clubs
      .filter(
        ({ id, withdrawal }) => !withdrawal && !busy.has(id) && !inGroups.includes(id) && !playsIn(open, id),
      )
      .map(({ id }) => id);
    stages.push({ ...stage, undrawn });
    if (index > lastDrawn) break;
    for (const tie of stage.ties) {
      if (tie.state !== 'decided') open.push(tie);
      else
        for (const club of tie.sides
          .filter((_, at) => at !== tie.winner)
          .flatMap((side) => clubOn(side) ?? []))
          out.add(club);
    }
    // A club that withdrew while it had no tie would otherwise be left in for ever. The winner stays the winner.
    for (const { id, withdrawal } of league.clubs) {
      const playsLater = drawn.some((match) => stageOfRound(match.round) > index && involves(match, id));
      if (withdrawal && !playsLater && !playsIn(open, id) && league.clubs.length - out.size > 1) out.add(id);
    }
  }
  const [last, another] = league.clubs.filter(({ id }) => !out.has(id));
  const isOver =
    !another && open.length + inGroups.length === 0 && stages.some(({ ties }) => ties.length > 0);
  return { stages, champion: isOver && last ? last.id : null };
}

function workOut(league: League, cup: Cup): Bracket {
  const groupStage = groupStageOf(league);
  const makeStage = stageMaker(league, cup);
  const { lines } = cup.draw;
  const { stages, champion } = lines
    ? fixedStages(lines, groupStage, makeStage)
    : drawnStages(league, groupStage, makeStage);
  const [first, second] = stages.findLast(({ lastOf }) => lastOf === 4)?.ties ?? [];
  const losers: Pair = [sideAfter(first, 'loser'), sideAfter(second, 'loser')];
  const thirdPlace =
    cup.thirdPlace && !losers.includes(BYE) ? makeStage(THIRD_PLACE_STAGE, [losers], null) : null;
  const bracket = { isFixed: Boolean(lines), groupStage, stages, thirdPlace, champion, setAside: [] };
  const placed = new Set(tiesOf(bracket).flatMap(({ legs }) => legs.map(({ match }) => match)));
  // A tie that was drawn is worth a word even before it is played.
  const isEntered = (match: Match): boolean =>
    isDecided(match) ||
    (!lines && stageOfRound(match.round) >= 0 && match.round === roundOfLeg(stageOfRound(match.round), 0));
  for (const { league: group } of groupStage?.groups ?? [])
    for (const match of group.matches) placed.add(match);
  const setAside = league.matches.filter((match) => !placed.has(match) && isEntered(match));
  return { ...bracket, setAside };
}

/** All that follows from a cup's draw and results. */
export const bracketOf = oncePer(
  (league: League): Bracket => workOut(league, league.cup ?? { draw: { lines: [] } }),
);
