import type { League } from '../../../core/league/league';
import { makeLink } from '../../../formats/link/link';
import { app } from '../../../state/app';
import { onSite } from '../models';

const payloads = new WeakMap<League, string>();

/** The address that carries the whole season. Packing a huge league takes long, so it is done once. */
export function seasonLink(league: League): string {
  const payload = payloads.get(league) ?? makeLink(league);
  payloads.set(league, payload);
  return `${app.site.address}#/view/${payload}`;
}

/** The site's short address, if the league published there has every change that this one has. */
export function siteAddress(league: League): string | null {
  return (onSite(league)?.changedAt ?? -1) >= league.changedAt ? app.site.address : null;
}

/** As when Salão was started on the secretary's own computer. */
export function isLocalSite(): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(app.site.address).hostname);
}
