import { type ClubId, involves, type League, type Match, pairKey } from '../league';
import { isSamePairing } from '../pairings';
import { type Bracket, bracketOf, clubOn, type Side, type Stage, tiesOf } from './bracket';
import { stageOfRound } from './cup';
import { tieWith } from './entry';
import { stagesInOrder } from './rounds';

interface Replaced {
  readonly kind: 'replaced';
  readonly stage: Stage;
  /** Its number, which is 0 for a bye. */
  readonly tie: number;
  readonly was: ClubId;
  readonly now: Side;
}

/** Something further on in the cup that a correction undoes. */
export type LaterChange =
  | Replaced
  | { readonly kind: 'set-aside' | 'counts-again'; readonly match: Match }
  | { readonly kind: 'champion'; readonly was: ClubId; readonly now: ClubId | null };

function replacedSides(was: Bracket, now: Bracket): Replaced[] {
  if (!was.isFixed || !now.isFixed) return [];
  return stagesInOrder(was).flatMap(({ index, ties }) => {
    const stage = stagesInOrder(now).find((other) => other.index === index);
    return ties.flatMap(({ sides }, tie) =>
      sides.flatMap((side, at): Replaced[] => {
        const [club, other] = [clubOn(side), stage?.ties[tie]?.sides[at]];
        return stage && other && club !== null && clubOn(other) !== club
          ? [{ kind: 'replaced', stage, tie: stage.ties[tie]?.number ?? 0, was: club, now: other }]
          : [];
      }),
    );
  });
}

/** What an edit changes beyond itself. Moving on by a new result is expected, and is not listed. */
export function laterChanges(before: League, after: League): LaterChange[] {
  if (!before.cup || !after.cup) return [];
  const [was, now] = [bracketOf(before), bracketOf(after)];
  const lacks =
    (bracket: Bracket) =>
    (match: Match): boolean =>
      !bracket.setAside.some((other) => isSamePairing(other, match));
  const countsAgain = was.setAside.filter(lacks(now)).filter((match) => tieWith(after, match));
  // That a club which is removed plays no more goes without saying.
  const stays = (club: ClubId): boolean => after.clubs.some(({ id }) => id === club);
  const isNewChampion = was.champion !== null && was.champion !== now.champion && stays(was.champion);
  const setAside = now.setAside.filter(lacks(was));
  // A place that is merely unknown again goes without saying beside the result that it loses.
  const isWorthSaying = (change: Replaced): boolean =>
    stays(change.was) &&
    (change.now.kind === 'club' ||
      !setAside.some(
        (match) => stageOfRound(match.round) === change.stage.index && involves(match, change.was),
      ));
  return [
    ...replacedSides(was, now).filter(isWorthSaying),
    ...setAside.map((match) => ({ kind: 'set-aside', match }) as const),
    ...countsAgain.map((match) => ({ kind: 'counts-again', match }) as const),
    ...(isNewChampion ? [{ kind: 'champion', was: was.champion, now: now.champion } as const] : []),
  ];
}

/** The club that may really have played a match that was set aside, in place of one that is no longer there. */
export interface Heir {
  readonly was: ClubId;
  readonly now: ClubId;
}

/** In a bracket, it is the opponent of the club that stays. */
function heirsInBracket(bracket: Bracket, { round, home, away }: Match): Heir[] {
  return tiesOf(bracket)
    .filter(({ legs }) => legs.some((leg) => leg.round === round))
    .flatMap(({ sides }) => {
      const clubs = sides.flatMap((side) => clubOn(side) ?? []);
      const now = clubs.find((club) => club !== home && club !== away);
      const was = clubs.includes(home) ? away : clubs.includes(away) ? home : undefined;
      return now === undefined || was === undefined ? [] : { was, now };
    });
}

/** With fresh draws, it is whoever beat the club that left, if it has no tie in that stage. */
function heirsOfDraw(bracket: Bracket, match: Match): Heir[] {
  const free = bracket.stages[stageOfRound(match.round)]?.undrawn ?? [];
  return tiesOf(bracket).flatMap(({ sides, winner }) => {
    const [now, was] = (winner === 0 ? sides : sides.toReversed()).map(clubOn);
    if (winner === null || typeof now !== 'number' || typeof was !== 'number') return [];
    return involves(match, was) && free.includes(now) ? { was, now } : [];
  });
}

export function heirTo(league: League, match: Match): Heir | null {
  const bracket = bracketOf(league);
  const isFree = ({ now }: Heir): boolean =>
    !league.matches.some((other) => other.round === match.round && involves(other, now));
  return (bracket.isFixed ? heirsInBracket : heirsOfDraw)(bracket, match).find(isFree) ?? null;
}

/** Gives the heir both legs of a tie that was set aside, with their scorers. */
export function passToHeir(league: League, given: Match, { was, now }: Heir): League {
  const passed = (club: ClubId): ClubId => (club === was ? now : club);
  const isLeg = (match: Match): boolean =>
    stageOfRound(match.round) === stageOfRound(given.round) && pairKey(match) === pairKey(given);
  const matches = league.matches.map((match): Match => {
    if (!isLeg(match)) return match;
    const scorers = match.scorers?.map((scorer) => ({ ...scorer, club: passed(scorer.club) }));
    return { ...match, home: passed(match.home), away: passed(match.away), ...(scorers && { scorers }) };
  });
  return { ...league, matches };
}
