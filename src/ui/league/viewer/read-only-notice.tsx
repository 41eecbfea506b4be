import type { VNode } from 'preact';
import { formatMoment } from '../../../i18n/format';
import { leagueText } from '../../../i18n/league';
import { app } from '../../../state/app';
import type { OpenLeague } from '../../../state/league/open-league';
import { acceptOffer, type Offer, viewingOf } from '../../../state/league/viewer';
import { LinkButton } from '../../kit/buttons';
import { confirm } from '../../kit/confirm';
import { withTexts } from '../../kit/lazy';
import { notify } from '../../kit/overlays';
import { useOneAtATime } from '../../kit/sheet';
import { type OpenProps, showLeague } from '../widgets/changes';
import './read-only-notice.css';

async function accept(open: OpenLeague, offer: Offer): Promise<void> {
  const t = leagueText().viewer;
  if (offer.code === 'merge') {
    const { previewLeague } = await withTexts(import('../import/import-sheet'));
    return previewLeague({ kind: 'link', league: open.league }, {});
  }
  const lost = offer.code === 'update' ? offer.resultsLost : 0;
  if (
    lost > 0 &&
    !(await confirm({ title: t.offer.update, text: t.changesResults(lost), yes: t.offer.update }))
  )
    return;
  const key = await acceptOffer(app, open, offer);
  if (!key) return;
  showLeague(key);
  if (offer.code === 'keep' || offer.code === 'update') notify(offer.code === 'keep' ? t.kept : t.updated);
}

/** One line above a league that cannot be changed: what it is, how old, and what can be done with it. */
export function ReadOnlyNotice({ open }: OpenProps): VNode {
  const t = leagueText().viewer;
  const { status, offers } = viewingOf(app, open);
  const warns = ['behind-site', 'older-copy', 'older-own', 'site-offline', 'site-unreadable'].includes(
    status,
  );
  const run = useOneAtATime();
  return (
    <div
      class={['notice read-only', warns && 'warning', offers.length > 1 && 'choices']
        .filter(Boolean)
        .join(' ')}
    >
      <p class="grow" aria-live="polite">
        <strong>{t.status[status]}</strong> <span>{formatMoment(open.league.changedAt)}</span>
      </p>
      {offers.map((offer) => (
        <LinkButton
          key={offer.code}
          label={t.offer[offer.code]}
          onClick={() => run(() => accept(open, offer))}
        />
      ))}
    </div>
  );
}
