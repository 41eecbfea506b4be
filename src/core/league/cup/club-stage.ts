import type { ClubId, League } from '../league';
import { hasBegun } from '../table';
import { type Bracket, bracketOf, clubOn, type Stage, type Tie } from './bracket';
import { THIRD_PLACE_STAGE } from './cup';
import { goesThrough, groupWith } from './groups';

/** How far a club has got. */
export type ClubStage =
  /** Its place is null before the group's first result. */
  | { readonly kind: 'group'; readonly group: number; readonly place: number | null; readonly isOut: boolean }
  /** Its tie is null until that stage is drawn. */
  | { readonly kind: 'in' | 'out'; readonly stage: Stage; readonly tie: Tie | null }
  | { readonly kind: 'placed'; readonly place: 1 | 2 | 3 | 4 };

function inKnockout({ stages, thirdPlace, champion }: Bracket, club: ClubId): ClubStage | null {
  if (champion === club) return { kind: 'placed', place: 1 };
  for (const stage of [...(thirdPlace ? [thirdPlace] : []), ...stages.toReversed()]) {
    if (stage.undrawn.includes(club)) return { kind: 'in', stage, tie: null };
    const tie = stage.ties.find(({ sides }) => sides.some((side) => clubOn(side) === club));
    if (!tie) continue;
    if (tie.state !== 'decided') return { kind: 'in', stage, tie };
    const hasWon = tie.winner !== null && clubOn(tie.sides[tie.winner]) === club;
    if (stage === thirdPlace && tie.winner !== null) return { kind: 'placed', place: hasWon ? 3 : 4 };
    return stage === stages.at(-1) && stage.ties.length === 1 && champion !== null
      ? { kind: 'placed', place: 2 }
      : { kind: 'out', stage, tie };
  }
  return null;
}

/** Null for a club that is not in the draw. */
export function clubStage(league: League, club: ClubId): ClubStage | null {
  const bracket = bracketOf(league);
  const reached = inKnockout(bracket, club);
  const { groupStage } = bracket;
  if (reached || !groupStage) return reached;
  const group = groupWith(groupStage, club);
  const row = group?.table.rows.find((other) => other.club === club);
  if (!group || !row) return null;
  const place = hasBegun(group.table) ? row.position : null;
  return { kind: 'group', group: group.index, place, isOut: goesThrough(groupStage, club) === false };
}

/** Lower for a club that has got further. */
function rankOf(reached: ClubStage | null): number {
  if (!reached) return Number.MAX_SAFE_INTEGER;
  if (reached.kind === 'placed') return reached.place < 3 ? reached.place - 1_000 : reached.place;
  if (reached.kind === 'group') return (reached.isOut ? 2_000 : 1_000) + (reached.place ?? 0);
  // Whoever is to play for third place lost a semi-final, and is behind the finalists.
  if (reached.stage.index === THIRD_PLACE_STAGE) return 0;
  return (reached.kind === 'in' ? -1 : 100) - reached.stage.index;
}

/** The clubs, those that have got furthest first. */
export function clubsByStage(league: League): ClubId[] {
  return league.clubs
    .map(({ id, name }) => ({ id, name, rank: rankOf(clubStage(league, id)) }))
    .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name))
    .map(({ id }) => id);
}
