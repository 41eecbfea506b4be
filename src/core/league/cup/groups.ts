import { remainingMatches } from '../counted-matches';
import type { ClubId, League, SettledTie } from '../league';
import { computeTable, type Standing, type Table } from '../table';
import { isSameTie } from '../ties/tie-breaks';
import { goalDifference } from '../totals';
import { FIRST_KNOCKOUT_ROUND, type Groups } from './cup';

export interface Group {
  readonly index: number;
  /** The group as a league of its own, for whatever draws or explains a table. */
  readonly league: League;
  readonly table: Table;
  readonly isOver: boolean;
}

/** A group's club in the place below those that go through directly. */
export interface Third {
  readonly group: number;
  readonly row: Standing;
}

/** Clubs that no rule separates, and whose order decides who plays where. */
export interface DeadTie extends SettledTie {
  /** Null for a tie among the thirds. */
  readonly group: number | null;
}

export interface GroupStage {
  readonly groups: readonly Group[];
  readonly topOfEach: number;
  readonly bestThirds: number;
  /** Best first, as things stand. Empty if none goes through. */
  readonly thirds: readonly Third[];
  /** Null until it is known which they are. */
  readonly thirdsThrough: readonly Third[] | null;
  readonly deadTies: readonly DeadTie[];
}

function leagueOf({ cup: _cup, ...league }: League, members: readonly ClubId[], promoted: number): League {
  const has = (club: ClubId): boolean => members.includes(club);
  return {
    ...league,
    clubs: league.clubs
      .filter(({ id }) => has(id))
      .map((club) =>
        (club.withdrawal?.fromRound ?? 0) < FIRST_KNOCKOUT_ROUND ? club : { ...club, withdrawal: null },
      ),
    matches: league.matches.filter(
      ({ round, home, away }) => round < FIRST_KNOCKOUT_ROUND && has(home) && has(away),
    ),
    adjustments: league.adjustments.filter(({ club }) => has(club)),
    zones: { promoted, relegated: 0 },
  };
}

function tieOfRows(rows: readonly Standing[]): SettledTie {
  return {
    clubs: rows.map(({ club }) => club),
    played: rows.reduce((sum, { played }) => sum + (played ?? 0), 0),
  };
}

function levelAt({ table: { rows } }: Group, place: number): Standing[] {
  return rows.filter(({ position }) => position === rows[place - 1]?.position);
}

/** The club that ended in this place: undefined until that is known, and null if the group has no such club. */
export function clubInPlace(group: Group, place: number): ClubId | null | undefined {
  const [row, level] = levelAt(group, place);
  if (!row) return null;
  if (!group.isOver) return undefined;
  return row.withdrawn ? null : level ? undefined : row.club;
}

/** A larger group's matches against its last clubs are left out, so that every third has played as many. */
function thirdOf(group: Group, place: number, smallest: number): Third[] {
  const { rows } = group.table;
  const counted = rows.slice(0, Math.max(place, smallest)).map(({ club }) => club);
  const table = counted.length < rows.length ? computeTable(leagueOf(group.league, counted, 0)) : group.table;
  const row = table.rows.find(({ club }) => club === rows[place - 1]?.club);
  return row && !row.withdrawn ? [{ group: group.index, row }] : [];
}

function compareThirds({ row: a }: Third, { row: b }: Third): number {
  const difference = (row: Standing): number => goalDifference(row) ?? 0;
  return b.points - a.points || difference(b) - difference(a) || (b.goalsFor ?? 0) - (a.goalsFor ?? 0);
}

/** The thirds in order, and those that are level across the last place that goes through. */
function rankThirds(
  { settledTies }: League,
  groups: readonly Group[],
  { topOfEach, bestThirds }: Groups,
): { thirds: Third[]; level: SettledTie | null } {
  const smallest = Math.min(...groups.map(({ table }) => table.rows.length));
  const thirds = groups.flatMap((group) => thirdOf(group, topOfEach + 1, smallest)).sort(compareThirds);
  const [lastIn, firstOut] = thirds.slice(bestThirds - 1);
  if (!lastIn || !firstOut || compareThirds(lastIn, firstOut) !== 0) return { thirds, level: null };
  const level = tieOfRows(thirds.filter((third) => compareThirds(third, lastIn) === 0).map(({ row }) => row));
  const byHand = settledTies?.find((settled) => isSameTie(settled, level))?.clubs;
  if (!byHand) return { thirds, level };
  thirds.sort((a, b) => compareThirds(a, b) || byHand.indexOf(a.row.club) - byHand.indexOf(b.row.club));
  return { thirds, level: null };
}

function deadTiesIn(group: Group, places: number): DeadTie[] {
  const rows = group.isOver ? group.table.rows.slice(0, places) : [];
  return [...new Set(rows.filter(({ withdrawn }) => !withdrawn).map(({ position }) => position))]
    .map((place) => levelAt(group, place))
    .filter((level) => level.length > 1)
    .map((level) => ({ ...tieOfRows(level), group: group.index }));
}

export function groupStageOf(league: League): GroupStage | null {
  const drawn = league.cup?.draw.groups;
  if (!drawn) return null;
  const { topOfEach, bestThirds } = drawn;
  const groups = drawn.clubs.map((members, index): Group => {
    const own = leagueOf(league, members, topOfEach);
    const isOver = remainingMatches(own).length === 0 && (own.matches.length > 0 || members.length < 2);
    return { index, league: own, table: computeTable(own), isOver };
  });
  const deadTies = groups.flatMap((group) => deadTiesIn(group, topOfEach + Math.sign(bestThirds)));
  if (bestThirds === 0) return { groups, topOfEach, bestThirds, thirds: [], thirdsThrough: [], deadTies };

  const { thirds, level } = rankThirds(league, groups, drawn);
  const areKnown = groups.every((group) => clubInPlace(group, topOfEach + 1) !== undefined);
  if (areKnown && level) deadTies.push({ ...level, group: null });
  const thirdsThrough = areKnown && !level ? thirds.slice(0, bestThirds) : null;
  return { groups, topOfEach, bestThirds, thirds, thirdsThrough, deadTies };
}

export function groupWith(stage: GroupStage | null, club: ClubId): Group | undefined {
  return stage?.groups.find(({ table }) => table.rows.some((row) => row.club === club));
}

/** Whether a club of the groups goes through; undefined until that is known. */
export function goesThrough(stage: GroupStage, club: ClubId): boolean | undefined {
  const group = groupWith(stage, club);
  const row = group?.table.rows.find((other) => other.club === club);
  if (row?.withdrawn) return false;
  if (!row || !group?.isOver) return undefined;
  const lowest = row.position + levelAt(group, row.position).length - 1;
  if (lowest <= stage.topOfEach) return true;
  if (row.position > stage.topOfEach + Math.sign(stage.bestThirds)) return false;
  if (lowest > row.position) return undefined;
  return stage.thirdsThrough?.some((third) => third.row.club === club);
}

/** Puts level clubs in the order that lots, or a rule that Salão does not know, gave them. */
export function settleDeadTie(league: League, { clubs, played }: SettledTie): League {
  const others = league.settledTies?.filter((other) => !isSameTie(other, { clubs, played })) ?? [];
  return { ...league, settledTies: [...others, { clubs, played }] };
}
