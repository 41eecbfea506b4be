import { currentLeagues } from '../../core/association/current-teams';
import { localDay } from '../../core/days';
import type { App } from '../app';
import type { HeldLeague } from './held';
import { keyToShow } from './opening-league';
import { publishedOf } from './published';

/** On a site that publishes, an own league from another folder of the host counts only if the site has it too. */
export function ownOnSite(app: App, held: readonly HeldLeague[]): HeldLeague[] {
  return held.filter(
    ({ access, isHere, league }) => access === 'own' && (isHere || publishedOf(app).versionOf(league)),
  );
}

function beingWorkedOn(app: App, held: readonly HeldLeague[]): HeldLeague[] {
  const own = ownOnSite(app, held);
  const leagues = [...own, ...held.filter(({ access }) => access === 'published')].map(
    ({ league }) => league,
  );
  const current = own.length > 0 ? currentLeagues(leagues, localDay(app.now())) : [];
  return own.filter(({ league }) => current.includes(league));
}

/** The key of the league to show, on a device that may keep some of its own. */
export function chosenKey(app: App): string | null {
  return keyToShow(app, (held) => beingWorkedOn(app, held));
}
