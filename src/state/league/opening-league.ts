import type { App } from '../app';
import { type HeldLeague, heldLeagues, latestVersion } from './held';
import { leaguesOf } from './leagues';
import { publishedOf } from './published';

/**
 * The key of the league picked during this visit, else of the one that a visit opens on. On a site that publishes, only
 * the own leagues that `beingWorkedOn` names come before what it publishes.
 */
export function keyToShow(
  app: App,
  beingWorkedOn: (held: readonly HeldLeague[]) => HeldLeague[],
): string | null {
  const held = heldLeagues(app);
  const last = held.find(({ key }) => key === app.settings.current.value.league);
  if (last && last.key === leaguesOf(app).picked.value) return last.key;
  const openingOnSite = (): HeldLeague | undefined => {
    const [working, onSite] = [beingWorkedOn(held), held.filter(({ access }) => access === 'published')];
    return (
      working.find((one) => one === last) ??
      working[0] ??
      onSite.find(({ league }) => league.id === last?.league.id) ??
      onSite[0]
    );
  };
  const opening = publishedOf(app).teams.value
    ? openingOnSite()
    : ([last, ...held].find((one) => one?.isHere) ?? last ?? held[0]);
  return opening ? latestVersion(opening, held).key : null;
}
