import { isLaterVersion } from '../../core/league/history/later-version';
import type { App } from '../app';
import { type HeldLeague, heldLeagues } from './held';
import { leaguesOf } from './leagues';
import { publishedOf } from './published';

/** The latest of a member's versions of this league. A secretary's own is never put aside for one. */
export function latestVersion(first: HeldLeague, held: readonly HeldLeague[]): HeldLeague {
  if (first.access === 'own') return first;
  return held
    .filter(({ access, isHere }) => access !== 'own' && isHere)
    .reduce((latest, other) => (isLaterVersion(other.league, latest.league) ? other : latest), first);
}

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
