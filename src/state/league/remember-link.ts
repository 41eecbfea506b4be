import type { Teams } from '../../core/association/association';
import type { League } from '../../core/league/league';
import type { App } from '../app';
import { documentKey, lastLinkKey, lastLinkOf } from './last-link';
import { isKeptHere, leaguesOf } from './leagues';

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
