import { generateFixtures } from '../fixtures';
import {
  activeClubs,
  type ClubId,
  involves,
  type League,
  type Match,
  UNPLAYED,
  UNSCHEDULED,
} from '../league';
import { putMatches, removeMatches } from '../matches';
import { bracketOf, clubOn, type Tie } from './bracket';
import { type Draw, type Groups, roundOfLeg, withRecalled } from './cup';
import { linesAfterGroups, seededLines } from './seeding';

export interface GroupPlan extends Omit<Groups, 'clubs'> {
  readonly count: number;
  /** How often each pair of a group meets. */
  readonly legs: number;
}

export interface CupPlan {
  /** `seeded` takes the clubs as listed best first, and `listed` as already paired or grouped. */
  readonly order: 'random' | 'seeded' | 'listed';
  readonly groups: GroupPlan | null;
  /** Each stage is drawn when its time comes, and there is no bracket. */
  readonly isDrawnAfresh: boolean;
}

function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

/** Seeds are dealt there and back, so that the groups are as strong as each other. */
function dealt(clubs: readonly ClubId[], count: number, order: CupPlan['order']): ClubId[][] {
  const startOf = (group: number): number => Math.ceil((group * clubs.length) / count);
  const groupOfSeed = (seed: number): number =>
    Math.floor(seed / count) % 2 === 0 ? seed % count : count - 1 - (seed % count);
  return Array.from({ length: count }, (_, group) =>
    order === 'seeded'
      ? clubs.filter((_club, seed) => groupOfSeed(seed) === group)
      : clubs.slice(startOf(group), startOf(group + 1)),
  );
}

/** The first club meets the second, and so on. The last ones get the byes. */
function listedLines(clubs: readonly ClubId[]): (ClubId | null)[] {
  const byes = seededLines(clubs).length - clubs.length;
  return clubs.flatMap((club, at) => (at < clubs.length - byes ? club : [club, null]));
}

function groupFixtures(league: League, groups: Groups, legs: number): Match[] {
  return groups.clubs
    .flatMap((members) => {
      const clubs = members.flatMap((id) => league.clubs.filter((club) => club.id === id));
      return generateFixtures({ ...league, clubs, matches: [] }, { legs, start: null, time: null }).matches;
    })
    .sort((a, b) => a.round - b.round);
}

/** The league as a cup with this draw, and with no match but its groups' fixtures. */
function withDraw(league: League, draw: Draw, legs: number): League {
  const { recalled: _recalled, schedules: _schedules, ...rules } = league.cup ?? {};
  return {
    ...league,
    cup: { ...rules, draw },
    rules: { ...league.rules, legs },
    matches: draw.groups ? groupFixtures(league, draw.groups, legs) : [],
  };
}

export function drawCup(league: League, plan: CupPlan, random: () => number): League {
  const clubs = plan.order === 'random' ? shuffled(activeClubs(league), random) : activeClubs(league);
  const groups = plan.groups && {
    clubs: dealt(clubs, plan.groups.count, plan.order),
    topOfEach: plan.groups.topOfEach,
    bestThirds: plan.groups.bestThirds,
  };
  const lines = groups
    ? linesAfterGroups(groups)
    : plan.order === 'listed'
      ? listedLines(clubs)
      : seededLines(clubs);
  const draw = { ...(groups && { groups }), ...(!plan.isDrawnAfresh && { lines }) };
  return withDraw(league, draw, plan.groups?.legs ?? 1);
}

/** Adds a tie to a stage that is drawn afresh. A club that was beaten earlier is thereby taken back. */
export function drawTie(league: League, stage: number, home: ClubId, away: ClubId): League {
  const { cup } = league;
  const round = roundOfLeg(stage, 0);
  const { ties = [], undrawn = [] } = bracketOf(league).stages[stage] ?? {};
  const isDrawn = ties.some(({ legs }) =>
    [home, away].some((club) => legs[0]?.match && involves(legs[0].match, club)),
  );
  if (!cup || home === away || isDrawn) return league;
  const back = [home, away].filter((club) => !undrawn.includes(club)).map((club) => ({ stage, club }));
  const recalling =
    back.length > 0 ? { ...league, cup: { ...cup, recalled: [...(cup.recalled ?? []), ...back] } } : league;
  return putMatches(recalling, [{ round, home, away, ...UNPLAYED, ...UNSCHEDULED }]);
}

/** The clubs that lost in the stage before, of which some cups draw a few again. */
export function beatenBefore(league: League, stage: number): ClubId[] {
  const { stages } = bracketOf(league);
  const clubsOf = ({ sides }: Tie): ClubId[] => sides.flatMap((side) => clubOn(side) ?? []);
  const back = new Set(stages[stage]?.ties.flatMap(clubsOf));
  return (stages[stage - 1]?.ties ?? [])
    .flatMap((tie) => clubsOf(tie).filter((_, at) => tie.winner !== null && at !== tie.winner))
    .filter((club) => !back.has(club));
}

/** Pairs by lot the clubs that a stage still lacks. One left over goes on without playing. */
export function drawRest(league: League, stage: number, random: () => number): League {
  const clubs = shuffled(bracketOf(league).stages[stage]?.undrawn ?? [], random);
  const matches = clubs.flatMap((home, at): Match[] => {
    const away = at % 2 === 0 ? clubs[at + 1] : undefined;
    return away === undefined
      ? []
      : [{ round: roundOfLeg(stage, 0), home, away, ...UNPLAYED, ...UNSCHEDULED }];
  });
  return putMatches(league, matches);
}

export function removeTie(league: League, { stage, legs }: Tie): League {
  const matches = legs.flatMap(({ match }) => match ?? []);
  const without = removeMatches(league, matches);
  const recalled = league.cup?.recalled?.filter(
    (recall) => recall.stage !== stage || !matches.some((match) => involves(match, recall.club)),
  );
  return league.cup && recalled ? { ...without, cup: withRecalled(league.cup, recalled) } : without;
}
