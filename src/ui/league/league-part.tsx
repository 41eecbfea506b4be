import type { FunctionComponent, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { lazy } from '../kit/lazy';
import { route } from '../router';
import { acceptDropsAndPastes } from './import/entry-points';
import { published, shelf } from './models';
import { chosenView } from './view';
import { Welcome } from './welcome';
import './league.css';

const LeagueScreen = lazy(async () => (await import('./league-screen')).LeagueScreen);
const LinkScreen = lazy(async () => (await import('./share/link-screen')).LinkScreen);

function followPublished(): () => void {
  const refresh = (): void => {
    if (!document.hidden) published.refresh();
  };
  refresh();
  const listening = new AbortController();
  addEventListener('online', refresh, listening);
  document.addEventListener('visibilitychange', refresh, listening);
  return () => listening.abort();
}

function LeaguePart(): VNode | null {
  useEffect(acceptDropsAndPastes, []);
  useEffect(followPublished, []);
  if (route.value.part !== 'league') return null;
  const { link, page } = route.value;
  if (link !== null) return <LinkScreen payload={link} page={page} />;
  const view = chosenView();
  return view && page.tab !== 'new' ? <LeagueScreen view={view} page={page} /> : <Welcome />;
}

export async function loadLeaguePart(): Promise<FunctionComponent> {
  await Promise.all([shelf.loaded, published.loaded]);
  return LeaguePart;
}
