import type { VNode } from 'preact';
import { viewerText } from '../../../i18n/viewer';
import { app } from '../../../state/app';
import { publishedOf } from '../../../state/league/published';
import { Button, LinkButton } from '../../kit/buttons';
import { Screen } from '../../kit/screen';
import './site-wait.css';

/** What a first visitor sees while the site's league is on its way, or if it did not come. */
export function SiteWait({ onGiveUp }: { readonly onGiveUp: () => void }): VNode {
  const t = viewerText().site;
  const check = publishedOf(app).check.value;
  const failure = check === 'pending' || check === 'current' ? null : t[check];
  return (
    <Screen title="Salão">
      <div class="site-wait stack">
        <h2 aria-live="polite">{failure?.title ?? t.pending}</h2>
        {failure ? <p>{failure.advice}</p> : <progress aria-label={t.pending} />}
        {failure && <Button primary label={t.retry} onClick={() => location.reload()} />}
        <LinkButton label={t.giveUp} onClick={onGiveUp} />
      </div>
    </Screen>
  );
}
