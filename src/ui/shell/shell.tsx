import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { shellText } from '../../i18n/shell';
import type { Route } from '../routes';
import '../kit/base.css';
import '../kit/controls.css';
import '../kit/screen.css';
import { type LazyComponent, lazy } from '../kit/lazy';
import { ReloadButton } from '../kit/not-loaded';
import { closeSheets, startAtTop } from '../kit/overlays';
import { Screen } from '../kit/screen';
import { route } from '../router';
import { Banners, CrashAdvice } from './banners';
import { Navigation } from './navigation';
import { Overlays } from './overlays';
import './shell.css';

const SCREENS: Record<Route['part'], LazyComponent<object>> = {
  league: lazy(() => import('../league/league-part').then((code) => code.loadLeaguePart())),
  hangman: lazy(() => import('../hangman/hangman-part').then((code) => code.loadHangmanPart())),
  scores: lazy(() => import('../scores/scores-part').then((code) => code.loadScoresPart())),
  settings: lazy(() => import('../settings/settings-part').then((code) => code.SettingsPart)),
  tv: lazy(() => import('../tv/tv-part').then((code) => code.loadTvPart())),
};

/** Settles once the route's part can be drawn, or has failed to load. */
export function loadFirstScreen(): Promise<void> {
  return SCREENS[route.peek().part].preload();
}

function CrashGuard({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary((caught) => {
    console.error(caught);
    closeSheets();
  });
  if (!error) return children;
  return (
    <Screen title={shellText().crashed}>
      <CrashAdvice />
      <div class="actions">
        <ReloadButton />
      </div>
    </Screen>
  );
}

export function Shell(): VNode {
  const { part } = route.value;
  const Part = SCREENS[part];
  // Another round or day of the same screen keeps its place on the page.
  useLayoutEffect(() => startAtTop, [location.hash.split('?')[0]]);
  useLayoutEffect(() => route.subscribe(closeSheets), []);
  return (
    <>
      {part !== 'tv' && <Banners />}
      <CrashGuard key={part}>
        <Part />
        {part !== 'tv' && <Overlays />}
      </CrashGuard>
      {part !== 'tv' && <Navigation current={part} />}
    </>
  );
}
