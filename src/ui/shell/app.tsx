import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { shellText } from '../../i18n/shell';
import '../kit/base.css';
import '../kit/controls.css';
import '../kit/screen.css';
import { type LazyComponent, lazy } from '../kit/lazy';
import { closeSheets } from '../kit/overlays';
import { Screen } from '../kit/screen';
import { route } from '../route';
import { Banners, ReloadButton } from './banners';
import { Navigation, PARTS, type Part } from './navigation';
import { Overlays } from './overlays';
import './shell.css';

const SCREENS: Record<Part, LazyComponent<object>> = {
  league: lazy(async () => (await import('../league/league-part')).loadLeaguePart()),
  hangman: lazy(async () => (await import('../hangman/hangman-part')).loadHangmanPart()),
  scores: lazy(async () => (await import('../scores/scores-part')).loadScoresPart()),
  settings: lazy(async () => (await import('../settings/settings-part')).SettingsPart),
};

route.subscribe(closeSheets);

function currentPart(): Part {
  return PARTS.find((name) => name === route.value.path[0]) ?? 'league';
}

/** Painting the navigation alone first would only hold back the screen itself. */
export function loadFirstScreen(): Promise<void> {
  return SCREENS[currentPart()].preload();
}

function WayOut({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary((caught) => {
    console.error(caught);
    closeSheets();
  });
  if (!error) return children;
  const t = shellText();
  return (
    <Screen title={t.crashed}>
      <p>{t.crashAdvice}</p>
      <div class="actions">
        <ReloadButton />
      </div>
    </Screen>
  );
}

export function App(): VNode {
  const { path } = route.value;
  const part = currentPart();
  const Part = SCREENS[part];
  const place = path.join('/');
  useLayoutEffect(() => () => scrollTo(0, 0), [place]);
  return (
    <>
      <Banners />
      <WayOut key={part}>
        <Part />
        <Overlays />
      </WayOut>
      <Navigation current={part} />
    </>
  );
}
