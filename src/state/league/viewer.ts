import type { Association } from '../../core/association/association';
import { isSameLeague } from '../../core/league/history/history';
import { isLaterVersion } from '../../core/league/history/later-version';
import type { League } from '../../core/league/league';
import { type Age, ageOf, haveDiverged } from '../../core/league/reconcile/age';
import { checked } from '../../formats/stored/league';
import type { App } from '../app';
import { keepLeague } from './keeping';
import { folderOf, type KeyedLeague, leaguesOf } from './leagues';
import type { OpenLeague } from './open-league';
import { publishedKey, publishedOf } from './published';
import { type Offer, type Viewing, viewingAlone } from './viewing';

/** A member's copy holds nothing of the member's own, so where the stamps cannot tell, the time of the last change may. */
function ageToCopy(copy: League, other: League): Age {
  const { age } = ageOf(copy, other);
  if (age !== 'differs' || (copy.history && other.history)) return age;
  return other.changedAt > copy.changedAt ? 'newer' : other.changedAt < copy.changedAt ? 'older' : age;
}

function updating({ key, league }: Pick<KeyedLeague, 'key' | 'league'>, newer: League): Offer {
  return { code: 'update', key, newer, resultsLost: ageOf(league, newer).resultsLost };
}

function keptVersion(app: App, league: League, role: KeyedLeague['role']): KeyedLeague | undefined {
  return leaguesOf(app).kept.value.find((other) => other.role === role && isSameLeague(other.league, league));
}

function isNews(age?: Age): boolean {
  return age === 'newer' || age === 'differs';
}

function ageToOwn(app: App, league: League): Age | undefined {
  const own = keptVersion(app, league, 'own');
  return own && ageOf(own.league, league).age;
}

function viewingOfLink(app: App, open: OpenLeague): Viewing {
  const { league, teams } = open;
  const [own, copy] = [keptVersion(app, league, 'own'), keptVersion(app, league, 'copy')];
  const toOwn = ageToOwn(app, league);
  const toCopy = copy && ageToCopy(copy.league, league);
  const copying: Offer = !copy
    ? { code: 'keep' }
    : isNews(toCopy)
      ? updating(copy, league)
      : { code: 'open-mine', key: copy.key };
  // A link never changes the secretary's own league, unless it is merged on request.
  if (toOwn && isNews(toOwn)) return { status: `${toOwn}-own`, offers: [{ code: 'merge' }, copying] };
  if (toCopy) return { status: `${toCopy}-copy`, offers: [copying] };
  if (own && toOwn) {
    const bringsMore = teams.some((team) => team !== open && isNews(ageToOwn(app, team.league) ?? 'newer'));
    return bringsMore
      ? { status: 'differs-own', offers: [{ code: 'merge' }] }
      : { status: `${toOwn}-own`, offers: [{ code: 'open-mine', key: own.key }] };
  }
  const alone = viewingAlone(app, open);
  const isSecretary = leaguesOf(app).kept.value.some((kept) => kept.role === 'own' && !kept.league.sample);
  return isSecretary && alone.status === 'link'
    ? { ...alone, offers: [...alone.offers, { code: 'merge' }] }
    : alone;
}

/** Null for an own league, unless the site has changes to it that it lacks. */
export function viewingOf(app: App, open: OpenLeague): Viewing | null {
  const { league, access } = open;
  if (access === 'link') return viewingOfLink(app, open);
  if (access === 'published') {
    const alone = viewingAlone(app, open);
    const bringsMore = open.teams.some((team) => isNews(ageToOwn(app, team.league)));
    return bringsMore ? { ...alone, offers: [{ code: 'merge' }] } : alone;
  }
  const onSite = publishedOf(app).versionOf(league);
  const openSite: Offer = { code: 'open-site', key: publishedKey(league) };
  if (access === 'own' && onSite && haveDiverged(league, onSite))
    return { status: 'differs-site', offers: [openSite] };
  const isBehind = onSite && isLaterVersion(onSite, league) && ageToCopy(league, onSite) === 'newer';
  if (!isBehind) return access === 'own' ? null : { status: 'copy', offers: [] };
  return { status: 'behind-site', offers: [access === 'own' ? openSite : updating(open, onSite)] };
}

async function updateCopy(
  app: App,
  key: string,
  newer: League,
  association: Association | null,
): Promise<boolean> {
  const document = leaguesOf(app).document(key);
  // Another tab may just have made the copy an original, or brought it further on.
  await document.change((kept) =>
    kept?.role === 'copy' && ageToCopy(kept.league, newer) !== 'older'
      ? checked({
          ...kept,
          league: newer,
          savedAt: newer.changedAt,
          folder: folderOf(app),
          ...(association && { association: { ...kept.association, ...association } }),
        })
      : kept,
  );
  return document.data.peek()?.league === newer;
}

/** The link's other teams are kept too, and their copies brought up to date where that loses no result. */
async function copyOtherTeams(app: App, open: OpenLeague): Promise<void> {
  for (const { league, association } of open.teams.filter((team) => team !== open)) {
    const copy = keptVersion(app, league, 'copy');
    if (!copy) await keepLeague(app, league, 'copy', association);
    else if (ageOf(copy.league, league).resultsLost === 0)
      await updateCopy(app, copy.key, league, association);
  }
}

/** Gives the key of the league to show next, or null if nothing came of it. */
export async function acceptOffer(app: App, open: OpenLeague, offer: Offer): Promise<string | null> {
  if (offer.code === 'merge') return null;
  if ('key' in offer && offer.code !== 'update') return offer.key;
  const isLink = open.access === 'link';
  if (isLink) await copyOtherTeams(app, open);
  if (offer.code !== 'update') return keepLeague(app, open.league, 'copy', open.association);
  const association = isLink ? open.association : (publishedOf(app).teams.peek()?.association ?? null);
  return (await updateCopy(app, offer.key, offer.newer, association)) ? offer.key : null;
}
