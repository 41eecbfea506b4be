import type { VNode } from 'preact';
import { leagueText } from '../../../i18n/league';
import { shellText } from '../../../i18n/shell';
import { app } from '../../../state/app';
import { isOnlyOnThisDevice, type ViewProps } from '../view';

function stopAdvising(): void {
  app.settings.set({ installAdvised: true });
}

/** Once a league has results to lose: that they are in no file yet, and that installing the app protects them. */
export function SafetyNotice({ view }: ViewProps): VNode | null {
  const t = leagueText().table;
  const way = app.installation.way();
  if (view.access !== 'own' || view.league.sample || view.league.matches.length === 0) return null;
  const isOnlyHere = isOnlyOnThisDevice(view);
  // On iOS the league can really be erased, so that advice does not wait its turn.
  const advisesInstalling =
    !app.settings.current.value.installAdvised && (way === 'ios' || (way === 'prompt' && !isOnlyHere));
  return (
    <>
      {isOnlyHere && (
        <p class="notice">
          {t.notInFile} <a href={`${view.base}/files`}>{t.saveToFile}</a>
        </p>
      )}
      {advisesInstalling && (
        <div class={way === 'ios' ? 'notice warning row' : 'notice row'}>
          <p>
            {way === 'ios' ? t.installOnIos : t.install} <a href="#/settings">{t.howToInstall}</a>
          </p>
          <button type="button" class="link-button" onClick={stopAdvising}>
            {shellText().close}
          </button>
        </div>
      )}
    </>
  );
}
