import type { League } from '../../core/league/league';
import type { App } from '../app';
import { lastLinkKey, lastLinkOf } from './last-link';
import { isKeptHere, leaguesOf } from './leagues';
import type { OpenLeague } from './open-league';
import { publishedKey, publishedOf } from './published';

/** A league that the device can show without a link. */
export interface HeldLeague extends Pick<OpenLeague, 'key' | 'league' | 'access'> {
  /** False if it was kept from another folder of this host. */
  readonly isHere: boolean;
}

/** Those kept, the last changed first; then the site's; then the last link's. */
export function heldLeagues(app: App): HeldLeague[] {
  const { kept } = leaguesOf(app);
  const [onSite, linked] = [publishedOf(app).teams.value, lastLinkOf(app).data.value];
  const seen =
    (access: HeldLeague['access'], keyOf: (league: League) => string) =>
    (league: League): HeldLeague => ({ key: keyOf(league), league, access, isHere: true });
  return [
    ...kept.value.map((one) => ({ ...one, access: one.role, isHere: isKeptHere(app, one) })),
    ...(onSite?.leagues.map(seen('published', publishedKey)) ?? []),
    ...(linked?.leagues.map(seen('link', lastLinkKey)) ?? []),
  ];
}
