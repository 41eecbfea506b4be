import { signal } from '@preact/signals';
import { type App, onePerApp } from '../../app';
import type { OpenLeague } from '../open-league';

const LEFT_OUT_KEY = 'salao-not-sent';

type Teams = readonly [OpenLeague, ...OpenLeague[]];

/** It is the teams left out that are remembered, so a new one is sent without being asked for. */
const leftOutOf = onePerApp((app) => signal<readonly unknown[]>([app.preferences.read(LEFT_OUT_KEY)].flat()));

/** The teams that "Send the weekend" carries: those chosen last time, and never none. */
export function teamsToSend(app: App, teams: Teams): Teams {
  const [first, ...others] = teams.filter(({ league }) => !leftOutOf(app).value.includes(league.id));
  return first ? [first, ...others] : teams;
}

/** The last team cannot be left out. */
export function chooseTeam(app: App, teams: Teams, team: OpenLeague, isSent: boolean): void {
  const sent = teamsToSend(app, teams);
  const stays = (other: OpenLeague): boolean =>
    other === team ? isSent || sent.length === 1 : sent.includes(other);
  const leftOut = teams.filter((other) => !stays(other)).map(({ league }) => league.id);
  app.preferences.write(LEFT_OUT_KEY, leftOut);
  leftOutOf(app).value = leftOut;
}
