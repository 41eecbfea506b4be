// Changes by hand to a draw that was made, and competitions made from another.

import { changeClub } from '../clubs';
import { unlistedMeetings } from '../counted-matches';
import {
  activeClubs,
  type ClubId,
  involves,
  isDecided,
  type League,
  type Pairing,
  UNPLAYED,
  UNSCHEDULED,
  type Withdrawal,
} from '../league';
import { putMatches } from '../matches';
import { NO_ZONES, nextSeason } from '../next-season';
import { computeTable } from '../table';
import { bracketOf } from './bracket';
import { type Entrant, FIRST_KNOCKOUT_ROUND } from './cup';
import { groupWith } from './groups';

/** The clubs that were added after the draw, where it does not take latecomers. */
export function clubsLeftOut(league: League): ClubId[] {
  const { groups, lines } = league.cup?.draw ?? {};
  if (!lines) return [];
  const drawn = new Set<Entrant>([...lines, ...(groups?.clubs.flat() ?? [])]);
  return activeClubs(league).filter((club) => !drawn.has(club));
}

/** What drawing again would erase. `ties` are those drawn afresh and not yet played. */
export function lostToNewDraw(league: League): { results: number; ties: number; hasTimes: boolean } {
  const bracket = bracketOf(league);
  const schedules = [...league.matches, ...Object.values(league.cup?.schedules ?? {})];
  const drawn = bracket.isFixed ? [] : bracket.stages.flatMap(({ ties }) => ties);
  return {
    results: league.matches.filter(isDecided).length,
    ties: drawn.filter(({ state, goals }) => state === 'to-play' && !goals).length,
    hasTimes: schedules.some(({ date, time, ground }) => date ?? time ?? ground),
  };
}

/** Exchanges two places. The bracket's lines come first, and then the clubs left out of it. */
export function swapPlaces(league: League, a: number, b: number): League {
  const lines = league.cup?.draw.lines ?? [];
  const places = [...lines, ...clubsLeftOut(league)];
  const [first = null, second = null] = [places[a], places[b]];
  return first === second ? league : putOnLine(putOnLine(league, a, second), b, first);
}

export function putOnLine(league: League, line: number, entrant: Entrant): League {
  const { cup } = league;
  if (!cup?.draw.lines || line >= cup.draw.lines.length) return league;
  return { ...league, cup: { ...cup, draw: { ...cup.draw, lines: cup.draw.lines.with(line, entrant) } } };
}

export function hasPlayed({ matches }: League, club: ClubId): boolean {
  return matches.some((match) => involves(match, club) && isDecided(match));
}

/** Each of two clubs that have not played takes the other's place in the groups, and its fixtures with their times. */
export function swapInGroups(league: League, a: ClubId, b: ClubId): League {
  const { cup } = league;
  const groups = cup?.draw.groups;
  if (!groups || hasPlayed(league, a) || hasPlayed(league, b)) return league;
  const other = (club: ClubId): ClubId => (club === a ? b : club === b ? a : club);
  const clubs = groups.clubs.map((members) => members.map(other));
  return {
    ...league,
    cup: { ...cup, draw: { ...cup.draw, groups: { ...groups, clubs } } },
    matches: league.matches.map((match) =>
      involves(match, a) || involves(match, b)
        ? { ...match, home: other(match.home), away: other(match.away) }
        : match,
    ),
  };
}

/** The meetings that a group lacks, as after merging two draws in part. */
export function missingInGroups(league: League): Pairing[] {
  return (bracketOf(league).groupStage?.groups ?? []).flatMap(({ league: group }) =>
    group.clubs.flatMap(({ id }) =>
      unlistedMeetings(group, id).filter(({ home, away }) => Math.min(home, away) === id),
    ),
  );
}

/** Adds each of them in the first round that both its clubs have free. */
export function withGroupsCompleted(league: League): League {
  return missingInGroups(league).reduce((completed, { home, away }) => {
    const busy = completed.matches.filter((match) => involves(match, home) || involves(match, away));
    let round = 1;
    while (busy.some((match) => match.round === round)) round++;
    return putMatches(completed, [{ round, home, away, ...UNPLAYED, ...UNSCHEDULED }]);
  }, league);
}

/** Puts a latecomer in a group, with a match against each of its clubs. */
export function joinGroup(league: League, club: ClubId, group: number): League {
  const { cup } = league;
  const groups = cup?.draw.groups;
  if (!groups || groups.clubs.flat().includes(club)) return league;
  const clubs = groups.clubs.map((members, index) => (index === group ? [...members, club] : members));
  return withGroupsCompleted({
    ...league,
    cup: { ...cup, draw: { ...cup.draw, groups: { ...groups, clubs } } },
  });
}

export function isInGroupPlay(league: League, club: ClubId): boolean {
  return groupWith(bracketOf(league).groupStage, club)?.isOver === false;
}

/** A club that leaves after its group is over keeps its place there, and gives its next tie away. */
export function withdrawFromCup(league: League, club: ClubId, matches: Withdrawal['matches']): League {
  const withdrawal: Withdrawal = isInGroupPlay(league, club)
    ? { matches, fromRound: 1 }
    : { matches: 'awarded', fromRound: FIRST_KNOCKOUT_ROUND };
  return changeClub(league, club, (held) => ({ ...held, withdrawal }));
}

/** A league of the clubs in these places of another's table, best first, to be drawn as seeds. */
export function leagueOfPlaces(league: League, from: number, to: number, id: string, name: string): League {
  const rows = computeTable(league).rows.slice(from - 1, to);
  const ids = rows.filter(({ withdrawn }) => !withdrawn).map(({ club }) => club);

  const made = nextSeason(league, {
    id,
    name,
    season: league.season,
    clubs: ids,
    carry: 'none',
    zones: NO_ZONES,
  });
  return {
    ...made,
    clubs: ids.flatMap((club) => made.clubs.filter((other) => other.id === club)),
    tableSource: null,
  };
}
