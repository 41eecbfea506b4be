import type { League } from '../../core/league/league';
import { compareLeagues } from '../../core/league/merge/compare-leagues';
import { checked } from '../../formats/stored/league';
import type { App } from '../app';
import { type KeyedLeague, leaguesOf } from './leagues';
import type { OpenLeague } from './open-league';
import { PUBLISHED_KEY, publishedOf, type SiteCheck } from './published';

/** The one thing that the reader of a read-only league is offered. */
export type Offer =
  | { readonly code: 'keep' }
  | { readonly code: 'open-mine' | 'open-site'; readonly key: string }
  /** `resultsLost` are the copy's results that the newer version lacks or has differently. */
  | { readonly code: 'update'; readonly key: string; readonly newer: League; readonly resultsLost: number };

/** What a read-only league is, and how it stands to the other versions that the device knows. */
export interface Viewing {
  readonly status:
    | 'link'
    | 'copy'
    | 'behind-site'
    | `site-${SiteCheck}`
    | `${'newer' | 'same' | 'older'}-${KeyedLeague['role']}`;
  readonly offer?: Offer;
}

function updating({ key, league }: Pick<KeyedLeague, 'key' | 'league'>, newer: League): Offer {
  return { code: 'update', key, newer, resultsLost: compareLeagues(league, newer).resultsLost };
}

export function viewingOf(app: App, open: OpenLeague): Viewing {
  const { league, access } = open;
  const published = publishedOf(app);
  if (access === 'published') return { status: `site-${published.check.value}` };
  const onSite = published.versionOf(league);
  const newer = onSite && onSite.changedAt > league.changedAt && onSite;
  if (access === 'copy')
    return newer ? { status: 'behind-site', offer: updating(open, newer) } : { status: 'copy' };

  const same = leaguesOf(app).kept.value.filter((other) => other.league.id === league.id);
  const kept = same.find(({ role }) => role === 'copy') ?? same[0];
  if (!kept && newer) return { status: 'behind-site', offer: { code: 'open-site', key: PUBLISHED_KEY } };
  if (!kept) return { status: 'link', offer: { code: 'keep' } };
  const age = league.changedAt - kept.league.changedAt;
  if (age <= 0)
    return {
      status: `${age < 0 ? 'older' : 'same'}-${kept.role}`,
      offer: { code: 'open-mine', key: kept.key },
    };
  // The secretary's original is never replaced by a link: the newer version can only be kept beside it.
  return {
    status: `newer-${kept.role}`,
    offer: kept.role === 'copy' ? updating(kept, league) : { code: 'keep' },
  };
}

/** Gives the key of the league to show next, or null if nothing came of it. */
export async function acceptOffer(app: App, { league }: OpenLeague, offer: Offer): Promise<string | null> {
  if (offer.code === 'keep') return leaguesOf(app).add(league, 'copy');
  if (offer.code !== 'update') return offer.key;
  const { key, newer } = offer;
  const document = leaguesOf(app).document(key);
  // Another tab may just have made the copy an original.
  await document.change((kept) =>
    kept?.role === 'copy' && kept.league.changedAt < newer.changedAt
      ? checked({ ...kept, league: newer, savedAt: newer.changedAt })
      : kept,
  );
  return document.data.peek()?.league.changedAt === newer.changedAt ? key : null;
}
