import type { League } from '../../core/league/league';
import type { App } from '../app';
import { chosenKey } from './chosen';
import { heldLeagues } from './held';
import { type OpenLeague, openLeague } from './open-league';
import { latestVersion } from './opening-league';

/** The association's teams of this season: those beside the league on screen or, if it has none, the first there are. */
export function ourTeams(app: App): readonly OpenLeague[] {
  const held = heldLeagues(app);
  const chosen = held.find(({ key }) => key === chosenKey(app));
  // A link or a copy that is ahead of the site stands in for one of the site's teams, and the others stay.
  const onSite =
    chosen?.access !== 'own' &&
    held.find(({ access, league }) => access === 'published' && league.id === chosen?.league.id);
  const teams =
    [onSite || chosen, ...held]
      .map((one) => (one ? openLeague(app, one.key).teams : []))
      .find(({ length }) => length > 0) ?? [];
  return teams.map((team) =>
    openLeague(
      app,
      latestVersion({ key: team.key, league: team.league, access: team.access, isHere: true }, held).key,
    ),
  );
}

/** Whatever else the device can show: past seasons, the sample, and the leagues of other sources. */
export function otherLeagues(app: App): OpenLeague[] {
  const teams = ourTeams(app);
  const shown = chosenKey(app);
  const isTeam = ({ id }: League): boolean => teams.some(({ league }) => league.id === id);
  return heldLeagues(app)
    .filter(({ key, access, league }) => access === 'own' || key === shown || !isTeam(league))
    .map(({ key }) => openLeague(app, key))
    .filter((open) => !teams.includes(open));
}
