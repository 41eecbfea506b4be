import type { Teams } from '../../core/association/association';
import type { League } from '../../core/league/league';
import { type App, onePerApp } from '../app';
import { folderOf, isKeptHere, leaguesOf } from './leagues';
import { followOnceStored, loadTeamsKind } from './once-stored';

/** What stands for a league of the last link where the key of a kept one would. */
export function lastLinkKey({ id }: League): string {
  return `link:${id}`;
}

function documentKey(app: App): string {
  return `link:${folderOf(app)}`;
}

/** The teams of the last link opened on this site. They are kept apart from the device's own leagues. */
export const lastLinkOf = onePerApp((app: App) => followOnceStored(app, documentKey(app), loadTeamsKind));

/** Keeps a link's teams for the next visit, which opens on `shown` unless the reader has a league of their own. */
export async function rememberLink(app: App, teams: Teams, shown: League): Promise<void> {
  const { kept, loaded } = leaguesOf(app);
  const [document] = await Promise.all([lastLinkOf(app).open(), loaded]);
  const isHeld = JSON.stringify(document.data.peek()) === JSON.stringify(teams);
  if (!isHeld && !(await document.change(() => teams, { quiet: true }))) return;
  if (!kept.peek().some((one) => one.role === 'own' && !one.league.sample && isKeptHere(app, one)))
    app.settings.set({ league: lastLinkKey(shown) });
}

export function forgetLink(app: App): Promise<void> {
  return app.documents.remove(documentKey(app));
}
