import type { VNode } from 'preact';
import { keptText } from '../../../i18n/kept';
import { shellText } from '../../../i18n/shell';
import { app } from '../../../state/app';
import { LinkButton } from '../../kit/buttons';
import { leagueHref, partHref } from '../../routes';
import type { OpenProps } from '../widgets/changes';

function stopAdvising(): void {
  app.settings.set({ installAdvised: true });
}

/** Once a league has results to lose: that they are in no file yet, and that installing the app protects them. */
export function SafetyNotice({ open }: OpenProps): VNode | null {
  const t = keptText();
  const way = app.installation.way();
  if (!open.own || open.league.sample || open.league.matches.length === 0) return null;
  const { isOnlyHere } = open.own;
  // On iOS the league can really be erased, so that advice does not wait its turn.
  const advisesInstalling =
    !app.settings.current.value.installAdvised && (way === 'ios' || (way === 'prompt' && !isOnlyHere));
  return (
    <>
      {isOnlyHere && (
        <p class="notice">
          {t.notInFile} <a href={leagueHref({ tab: 'files' })}>{t.saveToFile}</a>
        </p>
      )}
      {advisesInstalling && (
        <div class={way === 'ios' ? 'notice warning row' : 'notice row'}>
          <p>
            {way === 'ios' ? t.installOnIos : t.install} <a href={partHref('settings')}>{t.howToInstall}</a>
          </p>
          <LinkButton label={shellText().close} onClick={stopAdvising} />
        </div>
      )}
    </>
  );
}
