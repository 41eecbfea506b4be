import type { Association, Teams } from '../../../core/association/association';
import type { League } from '../../../core/league/league';
import { ageOf } from '../../../core/league/reconcile/age';
import { makeTeamsLink } from '../../../formats/league/link/link';
import type { App } from '../../app';
import { publishedOf } from '../published';

const lastPacked = new WeakMap<League, { readonly teams: Teams; readonly payload: string }>();

/** What a link to the whole season carries. Packing a huge league takes long, so the same teams are packed once. */
export function linkPayload(
  league: League,
  others: readonly League[] = [],
  association: Association | null = null,
): string {
  const leagues = [league, ...others] as const;
  const last = lastPacked.get(league);
  const isSame =
    last?.teams.association === association &&
    last.teams.leagues.length === leagues.length &&
    last.teams.leagues.every((one, index) => one === leagues[index]);
  const teams = { association, leagues };
  const payload = isSame ? last.payload : makeTeamsLink(teams);
  lastPacked.set(league, { teams, payload });
  return payload;
}

/** The site's short address, if it publishes each of these leagues with every change that they have. */
export function siteAddress(app: App, ...leagues: readonly League[]): string | null {
  const isOnSite = (league: League): boolean => {
    const onSite = publishedOf(app).versionOf(league);
    return onSite !== null && ['same', 'newer'].includes(ageOf(league, onSite).age);
  };
  return leagues.every(isOnSite) ? app.site.address : null;
}

/** As when Salão was started on the secretary's own computer. */
export function isLocalSite(app: App): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(app.site.address).hostname);
}
