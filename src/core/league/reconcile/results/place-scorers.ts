import type { ClubId, League, Score, Scorer } from '../../league';
import { involves } from '../../league';
import type { ListedGoals, ListedScorers } from '../../listing';
import { goalsIn, keepsScorersOf } from '../../scorers/counted';
import { addedUp, findPlayer, spelt, squadOf } from '../../scorers/players';
import type { IncomingMatch, LeftOut } from './incoming';

type Side = 0 | 1;
const SIDES = [0, 1] as const;

/** The side of each of the goals; null if only the user can tell. */
function sidesOf(
  { goals, isByMinute }: ListedScorers,
  score: Score,
  ours: Side | undefined,
  knownAs: (scorer: ListedGoals) => Side | null,
): Side[] | null {
  const goalsOn = (sides: readonly (Side | null)[], side: Side): number =>
    goalsIn(goals.filter((_, index) => sides[index] === side));
  const fits = (sides: readonly (Side | null)[]): boolean =>
    SIDES.every((side) => goalsOn(sides, side) <= score[side]);
  const remembered = goals.map((scorer) => scorer.side ?? knownAs(scorer));
  // Each club may have a Rui.
  const given = fits(remembered) ? remembered : goals.map(({ side }) => side);

  const whole = SIDES.map((side) => given.map((known) => known ?? side));
  const fitting = SIDES.filter((side) => fits(whole[side] ?? []));
  const complete = fitting.filter((side) => goalsOn(whole[side] ?? [], side) === score[side]);
  const isOursLikely =
    ours !== undefined && (complete.includes(ours) || (fitting.includes(ours) && complete.length === 0));
  const named = SIDES.filter((side) => given.includes(side) && fitting.includes(side));
  const isOneList = named.length === 1 && goalsIn(goals) < score[0] + score[1];
  const likely = isOneList
    ? named
    : isOursLikely
      ? [ours]
      : ours === undefined && complete.length === 1
        ? complete
        : fitting;
  const [side = 0] = likely;
  if (likely.length === 1 || (likely.length === 2 && !given.includes(null))) return whole[side] ?? null;
  if (likely.length > 0 || isByMinute) return null;

  // All of the match's goals in one list: the home club's come first.
  const inOrder = goals.map(
    (_, index): Side => given[index] ?? (goalsIn(goals.slice(0, index)) < score[0] ? 0 : 1),
  );
  return goalsIn(goals) === score[0] + score[1] && fits(inOrder) ? inOrder : null;
}

/** Scorers at the foot of a list of matches are those of our club's match. */
function withClosingListMoved(
  { ourClub }: League,
  matches: readonly IncomingMatch[],
): (ListedScorers | undefined)[] {
  const lists = matches.map(({ listed }) => listed.listedScorers);
  const closing = lists.find((list) => list?.closesList);
  const [ours, another] = matches.filter(
    (match) => match.score && ourClub !== null && involves(match, ourClub),
  );
  if (!closing || !ours || another) return lists;
  return lists.map((list, index) => {
    if (matches[index] === ours && (!list || list === closing)) return { ...closing, closesList: false };
    return list === closing && !ours.listed.listedScorers ? undefined : list;
  });
}

/** The matches with their listed scorers given to the clubs. Those that do not fit the score are left out, and told. */
export function placeScorers(
  league: League,
  matches: readonly IncomingMatch[],
): [IncomingMatch[], LeftOut[]] {
  const lists = withClosingListMoved(league, matches);
  const leftOut: LeftOut[] = [];
  const squads = new Map<ClubId, string[]>();
  const squad = (club: ClubId): string[] => {
    const names = squads.get(club) ?? squadOf(league, club);
    squads.set(club, names);
    return names;
  };

  const placed = matches.map((match, index): IncomingMatch => {
    const [list, { score }] = [lists[index], match];
    const clubs = [match.home, match.away] as const;
    if (!list || !score || !clubs.some((club) => keepsScorersOf(league, club))) return match;
    const knownAs = ({ name, own }: ListedGoals): Side | null => {
      const [side = null, other] = SIDES.filter((at) =>
        findPlayer(squad(clubs[own ? 1 - at : at] ?? -1), name),
      );
      return other === undefined ? side : null;
    };
    const sides = sidesOf(
      list,
      score,
      SIDES.find((side) => clubs[side] === league.ourClub),
      knownAs,
    );
    const isTooMany =
      goalsIn(list.goals) > score[0] + score[1] ||
      SIDES.some((side) => goalsIn(list.goals.filter((scorer) => scorer.side === side)) > score[side]);
    const isUnlikely =
      list.isDoubtful &&
      !list.goals.some((scorer) => knownAs(scorer) !== null) &&
      (list.namesPlaces || score[sides?.[0] ?? 0] !== 1);
    if (!sides || isTooMany || isUnlikely || list.closesList) {
      const reason = list.isDoubtful
        ? 'maybe-scorer'
        : isTooMany && !list.closesList
          ? 'too-many-scorers'
          : 'whose-scorers';
      leftOut.push({ listed: { ...match.listed, listedScorers: list }, reason });
      return match;
    }
    const scorers = list.goals.map(({ name: typed, goals, own }, at): Scorer => {
      const club = clubs[sides[at] ?? 0];
      const name = spelt(own ? [] : squad(club), typed);
      if (!own && !squad(club).includes(name)) squad(club).push(name);
      return { club, name, goals, ...(own && { own }) };
    });
    return { ...match, scorers: addedUp(scorers.filter(({ club }) => keepsScorersOf(league, club))) };
  });
  return [placed, leftOut];
}
