import { app } from '../../../state/app';
import type { OpenLeague } from '../../../state/league/open-league';
import { publishedOf } from '../../../state/league/published';
import { linkPayload, siteAddress } from '../../../state/league/share/addresses';
import { leagueHref } from '../../routes';

export type OpenTeams = readonly [OpenLeague, ...OpenLeague[]];

/** A link that carries the teams' seasons as they are now. */
export function seasonAddress([first, ...others]: OpenTeams): string {
  const payload = linkPayload(
    first.league,
    others.map(({ league }) => league),
    first.association,
  );
  return app.site.address + leagueHref({ tab: others.length > 0 ? 'association' : 'table' }, payload);
}

/** The site's short address, if it has all of the teams' news. Where it publishes several, it opens on these. */
export function shortAddress(teams: OpenTeams): string | null {
  const address = siteAddress(app, ...teams.map(({ league }) => league));
  if (!address || publishedOf(app).teams.value?.leagues.length === 1) return address;
  if (teams.length > 1) return address + leagueHref({ tab: 'association' });
  return `${address}${leagueHref()}?${new URLSearchParams({ team: teams[0].league.id })}`;
}

export function addressOf(teams: OpenTeams): string {
  return shortAddress(teams) ?? seasonAddress(teams);
}
