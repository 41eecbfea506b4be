import type { VNode } from 'preact';
import { keptText } from '../../../i18n/kept';
import { app } from '../../../state/app';
import { stopAsking } from '../../../state/league/first-question';
import { LinkButton } from '../../kit/buttons';
import { loadForTap } from '../../kit/lazy';
import { recoverFocus } from '../../kit/overlays';
import type { OwnProps } from '../widgets/changes';
import './first-question.css';

/** Asks above a new league's table, so that it stands in nobody's way. */
export function FirstQuestion({ own, about }: OwnProps & { readonly about: 'club' | 'name' }): VNode {
  const t = keptText().question;
  return (
    <div class="notice first-question">
      <strong>{t[about]}</strong>
      <LinkButton
        label={t.answer[about]}
        onClick={async () => (await loadForTap(import('./who-we-are-sheet'))).openWhoWeAre(own)}
      />
      <LinkButton label={t.skip} onClick={() => stopAsking(app, own).then(recoverFocus)} />
    </div>
  );
}
