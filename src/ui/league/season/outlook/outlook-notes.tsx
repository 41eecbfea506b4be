import type { VNode } from 'preact';
import { remainingMatches } from '../../../../core/league/counted-matches';
import { formatNumber } from '../../../../i18n/format';
import { seasonText } from '../../../../i18n/season';
import { LinkButton } from '../../../kit/buttons';
import { openSetup } from '../../setup/open-setup';
import type { OpenProps } from '../../widgets/changes';
import type { OutlookShown } from './use-outlook';

/** Under the outlook: how it is made, and what the secretary could add to it. */
export function OutlookNotes({
  open,
  outlook: { chances },
}: OpenProps & { readonly outlook: OutlookShown }): VNode {
  const t = seasonText().outlook;
  const { league, own } = open;
  const left = remainingMatches(league).length;
  const lacksZones = league.zones.promoted + league.zones.relegated === 0;
  const lacking = lacksZones ? t.setZones : league.ourClub === null && t.setOurClub;
  return (
    <>
      {own && lacking && <LinkButton label={lacking} onClick={() => openSetup(own, 'zones')} />}
      {left > 0 && (
        <details>
          <summary>{t.how}</summary>
          <p class="muted">{`${t.left(left)} ${t.method}`}</p>
          {chances && <p class="muted">{t.simulated(formatNumber(chances.seasons))}</p>}
        </details>
      )}
    </>
  );
}
