import { expect, test } from 'vitest';
import { nextDueTeam } from '../../../src/state/league/entry/next-steps';
import { keepLeague } from '../../../src/state/league/keeping';
import { openLeague } from '../../../src/state/league/open-league';
import { chooseTeam, teamsToSend } from '../../../src/state/league/share/teams-to-send';
import { leagueOf } from '../../core/league/build';
import { createDevice } from '../device';

const TODAY = '2026-12-13';

/** Teams whose first round is on these days. */
async function keepTeams(...dates) {
  const device = createDevice();
  const app = device.openTab();
  const teams = [];
  for (const [index, date] of dates.entries()) {
    const league = leagueOf('ABCD', ['1: A - B', '1: C - D'], { id: `id${index}`, name: `Team ${index}` });
    const matches = league.matches.map((match) => ({ ...match, date }));
    teams.push(openLeague(app, await keepLeague(app, { ...league, matches })));
  }
  return { device, app, teams };
}

const enterOneResult = ({ own }) =>
  own.change(({ matches: [first, ...others], ...league }) => ({
    ...league,
    matches: [{ ...first, status: 'played', score: [1, 0] }, ...others],
  }));

test('the steps come with a result, and go with its undoing or when put away', async () => {
  const [team] = (await keepTeams(TODAY)).teams;
  await team.own.change((league) => ({ ...league, name: 'Seniores' }));
  expect(team.own.hasNewResults).toBe(false);
  await enterOneResult(team);
  expect(team.own.hasNewResults).toBe(true);
  await team.own.undo();
  expect(team.own.hasNewResults).toBe(false);
  await enterOneResult(team);
  team.own.forgetNewResults();
  expect(team.own.hasNewResults).toBe(false);
});

test('each team that is due comes once, and one that plays next week does not', async () => {
  const { teams } = await keepTeams('2026-12-12', TODAY, '2026-12-20', null);
  const visited = [];
  for (let team = teams[1]; team; team = nextDueTeam(team, TODAY, ({ league }) => league)?.team) {
    visited.push(team.league.name);
    await enterOneResult(team);
  }
  expect(visited).toEqual(['Team 1', 'Team 3', 'Team 0']);
});

test('results entered on an earlier day, in a tab left open, do not count for today’s', async () => {
  const { teams } = await keepTeams(TODAY, TODAY);
  await enterOneResult(teams[1]);
  const dueOn = (day) => nextDueTeam(teams[0], day, ({ league }) => league)?.team.league.name;
  expect([dueOn(TODAY), dueOn('2026-12-20')]).toEqual([undefined, 'Team 1']);
});

test('a team left out of the weekend stays out, and the last one cannot be', async () => {
  const { device, app, teams } = await keepTeams(TODAY, TODAY);
  chooseTeam(app, teams, teams[0], false);
  chooseTeam(app, teams, teams[1], false);
  expect(teamsToSend(device.openTab(), teams).map(({ key }) => key)).toEqual([teams[1].key]);
  chooseTeam(app, teams, teams[0], true);
  expect(teamsToSend(app, teams)).toHaveLength(2);
});
