import type { VNode } from 'preact';
import { roundsText } from '../../../i18n/rounds';
import type { OwnLeague } from '../../../state/league/open-league';
import { LinkButton } from '../../kit/buttons';
import { openSetup } from './open-setup';

export function TooFewClubs({ own }: { readonly own: OwnLeague | null }): VNode {
  const t = roundsText();
  return (
    <div class="notice">
      <p>{t.tooFewClubs}</p>
      {own && <LinkButton label={t.addClubs} onClick={() => openSetup(own, 'clubs')} />}
    </div>
  );
}
