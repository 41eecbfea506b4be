import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { app } from '../../state/app';
import { lastLinkOf } from '../../state/league/last-link';
import { leaguesOf } from '../../state/league/leagues';
import { awaitsSite, leaguesLoaded, siteAnswered } from '../../state/league/loading';
import { publishedOf } from '../../state/league/published';
import { pause } from '../kit/after-paint';
import { lazy, preload } from '../kit/lazy';
import { route } from '../router';
import type { LeagueRoute } from '../routes';
import { KeptScreen, NamedTeam, OurTeamsScreen, SeenScreen, SiteWait, Welcome } from './lazy-screens';

const LinkScreen = lazy(() => import('./link-screen').then((code) => code.LinkScreen));

/** A site mostly answers sooner, and a screen that only flashed would be noise. */
const PATIENCE_MS = 1_000;

const hasGivenUpOnSite = signal(false);

/** The first time, the site was asked while the part loaded. */
let wasShownBefore = false;

function startListening(): () => void {
  const refresh = (): void => {
    if (!document.hidden) publishedOf(app).refresh();
  };
  if (wasShownBefore) refresh();
  wasShownBefore = true;
  const listening = new AbortController();
  addEventListener('online', refresh, listening);
  document.addEventListener('visibilitychange', refresh, listening);
  import('./import/drops').then(
    (drops) => drops.acceptDropsAndPastes(listening),
    () => {},
  );
  return () => listening.abort();
}

function giveUpOnSite(): void {
  hasGivenUpOnSite.value = true;
}

function screenOf({ link, page }: LeagueRoute): VNode {
  if (link !== null) return <LinkScreen link={link} page={page} />;
  if (page.tab === 'new') return <Welcome />;
  if (awaitsSite(app) && !hasGivenUpOnSite.value) return <SiteWait onGiveUp={giveUpOnSite} />;
  const team = new URLSearchParams(location.hash.split('?')[1]).get('team');
  if (team) return <NamedTeam id={team} />;
  const keepsAny = leaguesOf(app).kept.value.length > 0;
  if (!keepsAny && !publishedOf(app).teams.value && !lastLinkOf(app).data.value) return <Welcome />;
  if (page.tab === 'association') return <OurTeamsScreen agenda={page.agenda} />;
  return keepsAny ? <KeptScreen page={page} /> : <SeenScreen page={page} />;
}

function LeaguePart(): VNode | null {
  useEffect(startListening, []);
  return route.value.part === 'league' ? screenOf(route.value) : null;
}

export async function loadLeaguePart(): Promise<FunctionComponent> {
  publishedOf(app).refresh();
  const first = route.peek();
  await leaguesLoaded(app, first.part === 'league' && first.link !== null);
  const now = route.peek();
  if (now.part !== 'league') return LeaguePart;
  if (now.link === null) await Promise.race([siteAnswered(app), pause(PATIENCE_MS)]);
  await preload(screenOf(now));
  return LeaguePart;
}
