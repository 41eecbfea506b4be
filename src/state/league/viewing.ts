import { isLaterVersion } from '../../core/league/history/later-version';
import type { League } from '../../core/league/league';
import type { Age } from '../../core/league/reconcile/age';
import type { App } from '../app';
import { lastLinkKey, lastLinkOf } from './last-link';
import type { KeyedLeague } from './leagues';
import type { OpenLeague } from './open-league';
import { publishedKey, publishedOf, type SiteCheck } from './published';

/** What the reader of a read-only league can do with it. A `merge` goes on to the import's preview. */
export type Offer =
  | { readonly code: 'keep' | 'merge' }
  | { readonly code: 'open-mine' | 'open-site' | 'open-link'; readonly key: string }
  /** `resultsLost` are the copy's results that the newer version lacks or has differently. */
  | { readonly code: 'update'; readonly key: string; readonly newer: League; readonly resultsLost: number };

type StatusAlone = 'link' | 'behind-site' | `site-${SiteCheck}`;
type AnyStatus = StatusAlone | 'copy' | 'differs-site' | `${Age}-${KeyedLeague['role']}`;

/** What a league on screen is, and how it stands to the other versions that the device knows. */
export interface Viewing<Status extends string = AnyStatus, Code extends string = Offer['code']> {
  readonly status: Status;
  readonly offers: readonly (Offer & { readonly code: Code })[];
}

/** For a link or a published league, leaving aside the leagues that the device keeps. */
export function viewingAlone(
  app: App,
  { league, access }: OpenLeague,
): Viewing<StatusAlone, 'keep' | 'open-site' | 'open-link'> {
  const published = publishedOf(app);
  if (access === 'published') {
    const linked = lastLinkOf(app).data.value?.leagues.find((other) => !published.versionOf(other));
    return {
      status: `site-${published.check.value}`,
      offers: linked ? [{ code: 'open-link', key: lastLinkKey(linked) }] : [],
    };
  }
  const onSite = published.versionOf(league);
  return onSite && isLaterVersion(onSite, league)
    ? { status: 'behind-site', offers: [{ code: 'open-site', key: publishedKey(league) }] }
    : { status: 'link', offers: [{ code: 'keep' }] };
}
