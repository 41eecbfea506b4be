import type { League } from '../../core/league/league';
import { standingOf } from '../../core/league/reconcile/standing';
import { makeLink } from '../../formats/league/link/link';
import type { App } from '../app';
import { publishedOf } from './published';

const payloads = new WeakMap<League, string>();

/** What a link to the whole season carries. Packing a huge league takes long, so it is done once. */
export function linkPayload(league: League): string {
  const payload = payloads.get(league) ?? makeLink(league);
  payloads.set(league, payload);
  return payload;
}

/** The site's short address, if the league published there has every change that this one has. */
export function siteAddress(app: App, league: League): string | null {
  const onSite = publishedOf(app).versionOf(league);
  return onSite && ['same', 'newer'].includes(standingOf(league, onSite).standing) ? app.site.address : null;
}

/** As when Salão was started on the secretary's own computer. */
export function isLocalSite(app: App): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(app.site.address).hostname);
}
