import { expect, test } from 'vitest';
import { addClub } from '../../../../src/core/league/clubs';
import { bracketOf, clubOn } from '../../../../src/core/league/cup/bracket';
import { drawCup } from '../../../../src/core/league/cup/draw';
import { enterOutcome } from '../../../../src/core/league/cup/entry';
import { goesThrough, groupStageOf, settleDeadTie } from '../../../../src/core/league/cup/groups';
import { laterChanges } from '../../../../src/core/league/cup/later-changes';
import {
  clubsLeftOut,
  joinGroup,
  leagueOfPlaces,
  missingInGroups,
  swapInGroups,
  withdrawFromCup,
  withGroupsCompleted,
} from '../../../../src/core/league/cup/redraw';
import { sampleLeague } from '../../../../src/core/league/sample';
import { computeTable } from '../../../../src/core/league/table';
import { orderByHand } from '../../../../src/core/league/ties/hand-order';
import { orderingGroup } from '../../../../src/state/league/cup/open-group';
import { checkCup } from '../../../conformance/cups';
import { fixture } from '../../../fixture';
import { seededRandom } from '../../../generated-season';
import { cupOf, play, playedOut, stagesOf } from './build';

const twoGroups = cupOf(6, { groups: { count: 2, topOfEach: 2 } });

/** In every match of the groups, the club that is earlier in the list wins by `margin`. */
function withGroupsPlayed(cup, margin = () => 1) {
  return cup.matches.reduce((played, match) => {
    const score = match.home < match.away ? [margin(match), 0] : [0, margin(match)];
    return enterOutcome(played, match, { status: 'played', score });
  }, cup);
}

test('seeds are dealt there and back, and a list is cut into groups', () => {
  const groupsOf = (order) => cupOf(7, { order, groups: { count: 2, topOfEach: 2 } }).cup.draw.groups.clubs;
  expect(groupsOf('seeded')).toEqual([
    [0, 3, 4],
    [1, 2, 5, 6],
  ]);
  expect(groupsOf('listed')).toEqual([
    [0, 1, 2, 3],
    [4, 5, 6],
  ]);
});

test('the bracket has a group’s places until that group is over', () => {
  expect(stagesOf(play(twoGroups, 'A 1-0 B', 'A 1-0 C'))[0]).toEqual(['1/0 v 2/1', '1/1 v 2/0']);
  expect(stagesOf(play(twoGroups, 'A 1-0 B', 'A 1-0 C', 'C 1-0 B'))[0]).toEqual(['A v 2/1', '1/1 v C']);
});

test('a dead tie holds only the places that it is about, until it is settled by hand', () => {
  const cup = play(twoGroups, 'A 1-0 B', 'A 1-0 C', 'C 1-1 B');
  const stage = groupStageOf(cup);
  expect([stagesOf(cup)[0], [0, 1].map((club) => goesThrough(stage, club))]).toEqual([
    ['A v 2/1', '1/1 v 2/0'],
    [true, undefined],
  ]);
  expect(stagesOf(settleDeadTie(cup, { ...stage.deadTies[0], clubs: [2, 1] }))[0][1]).toBe('1/1 v C');
});

test('the best thirds go through, and level ones are put in order by hand', () => {
  const cup = cupOf(12, { groups: { count: 3, topOfEach: 2, bestThirds: 2 } });
  const through = (played) => groupStageOf(played).thirdsThrough?.map(({ row }) => row.name);
  expect(
    through(
      withGroupsPlayed(cup, ({ home, away }) =>
        Math.min(home, away) === 10 ? 5 : Math.min(home, away) === 6 ? 2 : 1,
      ),
    ),
  ).toEqual(['K', 'G']);
  const level = withGroupsPlayed(cup);
  const [tie] = groupStageOf(level).deadTies;
  expect([through(level), tie.group, tie.clubs]).toEqual([undefined, null, [2, 6, 10]]);
  expect(through(settleDeadTie(level, { ...tie, clubs: [10, 2, 6] }))).toEqual(['K', 'C']);
});

test('a third of a larger group leaves out its match against the last club', () => {
  const cup = withGroupsPlayed(cupOf(7, { groups: { count: 2, topOfEach: 2, bestThirds: 1 } }));
  expect(groupStageOf(cup).thirds.map(({ row }) => [row.played, row.points])).toEqual([
    [2, 0],
    [2, 0],
  ]);
});

test('no first tie is between clubs of one group, whichever thirds go through', () => {
  for (const [count, bestThirds] of [
    [2, 0],
    [3, 0],
    [3, 2],
    [4, 0],
    [5, 0],
    [6, 4],
    [7, 2],
    [12, 8],
  ]) {
    for (let seed = 1; seed <= 4; seed++) {
      const drawn = cupOf(3 * count, { groups: { count, topOfEach: 2, bestThirds } });
      const { ties } = bracketOf(playedOut(drawn, seededRandom(seed), 4 * count + 2)).stages[0];
      const groups = ties
        .filter(({ by }) => by !== 'bye')
        .map(({ sides }) => sides.map((side) => Math.floor(clubOn(side) / 3)));
      expect(groups.filter(([first, second]) => first === second)).toEqual([]);
    }
  }
});

test('a club that leaves after the groups keeps its place in them, and gives its tie away', () => {
  const cup = withdrawFromCup(withGroupsPlayed(twoGroups), 0, 'void');
  expect(stagesOf(cup)).toEqual([['A v E', 'D v B'], ['E v winner2']]);
});

test('two clubs change groups with their fixtures, but not once they have played', () => {
  const swapped = swapInGroups(twoGroups, 0, 5);
  expect(
    groupStageOf(swapped).groups.map(({ league }) => [
      league.clubs.map(({ name }) => name).join(''),
      league.matches.length,
    ]),
  ).toEqual([
    ['BCF', 3],
    ['ADE', 3],
  ]);
  const played = play(twoGroups, 'A 1-0 B');
  expect(swapInGroups(played, 0, 5)).toBe(played);
});

test('a result across two groups is set aside, and a meeting that a group lacks can be put back', () => {
  const [first, ...others] = twoGroups.matches;
  const mixed = {
    ...twoGroups,
    matches: [{ ...first, away: 5, status: 'played', score: [1, 0] }, ...others],
  };
  expect([bracketOf(mixed).setAside.length, missingInGroups(mixed).length]).toEqual([1, 1]);
  expect(missingInGroups(withGroupsCompleted(mixed))).toEqual([]);
});

test('a play-off seeds a league’s places, with the better club at home', () => {
  const league = sampleLeague('league', 'Liga', '2026-12-13');
  const names = computeTable(league).rows.map(({ name }) => name);
  const playOff = drawCup(
    leagueOfPlaces(league, 3, 6, 'id', 'Play-off'),
    { order: 'seeded', groups: null },
    Math.random,
  );
  expect(stagesOf(playOff)[0]).toEqual([`${names[2]} v ${names[5]}`, `${names[3]} v ${names[4]}`]);
});

test('the invented tournament passes as an outside case, and fails with a wrong winner', () => {
  const tournament = JSON.parse(fixture('cups/summer-tournament.json'));
  checkCup(tournament);
  tournament.rounds[0].ties[0].winner = 'Foz';
  expect(() => checkCup(tournament)).toThrow();
});

test('an outside case may have one long league phase, replays, and a club twice in a round', () => {
  const clubs = Array.from({ length: 16 }, (_, at) => `Club ${at}`);
  const matches = clubs.flatMap((home, at) => clubs.slice(at + 1).map((away) => [home, away, 1, 0]));
  const tie = (home, away, winner, ...scores) => ({
    legs: scores.map((score) => ({ home: clubs[home], away: clubs[away], score })),
    winner: clubs[winner],
  });
  checkCup({
    awayGoals: false,
    groupStage: {
      pointsPerWin: 2,
      tieBreaks: [],
      topOfEach: 4,
      groups: { all: matches },
      through: clubs.slice(0, 4),
    },
    rounds: [
      {
        name: 'Round 1',
        ties: [tie(0, 1, 1, [1, 1], [0, 1]), tie(2, 3, 2, [0, 0], [1, 1], [2, 0]), tie(3, 0, 0, [0, 1])],
      },
    ],
  });
});

test('a latecomer joins a group with all its matches', () => {
  const cup = addClub(cupOf(6, { groups: { count: 2, topOfEach: 2 } }), 'G');
  const joined = joinGroup(cup, 6, 1);
  expect([clubsLeftOut(cup), clubsLeftOut(joined), missingInGroups(joined)]).toEqual([[6], [], []]);
  expect(bracketOf(joined).groupStage.groups.map(({ league }) => league.matches.length)).toEqual([3, 6]);
});

test('an order by hand in a group says what it changes in the bracket', () => {
  const cup = play(cupOf(4, { groups: { count: 2, topOfEach: 1 } }), 'A 0-0 B', 'C 1-0 D');
  const [group] = bracketOf(cup).groupStage.groups;
  const ordered = (league, clubs) => orderingGroup(group, (table) => orderByHand(table, clubs))(league);
  const over = play(ordered(cup, [0, 1]), 'A 1-0 C');
  expect(laterChanges(over, ordered(over, [1, 0])).map(({ kind }) => kind)).toEqual([
    'replaced',
    'set-aside',
    'champion',
  ]);
});
