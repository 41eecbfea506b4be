import type { VNode } from 'preact';
import { formatMoment } from '../../../i18n/dates';
import { leagueText } from '../../../i18n/league';
import type { Offer, Viewing } from '../../../state/league/viewing';
import { LinkButton } from '../../kit/buttons';
import { withTexts } from '../../kit/lazy';
import { useOneAtATime } from '../../kit/one-at-a-time';
import type { OpenProps } from '../widgets/changes';
import './viewing-notice.css';

const WARNS = /^(behind|older)-|offline|error|unreadable/;

/** One line above a league that cannot be changed: what it is, how old, and what can be done with it. */
export function ViewingNotice({ open, viewing }: OpenProps & { readonly viewing: Viewing }): VNode {
  const t = leagueText().viewer;
  const { status, offers } = viewing;
  const run = useOneAtATime();
  const accept = (offer: Offer): Promise<void> =>
    run(async () => (await withTexts(import('./accept'))).accept(open, offer));
  const look = ['read-only', WARNS.test(status) && 'warning', offers.length > 1 && 'choices'];
  return (
    <div class={look.filter(Boolean).join(' ')}>
      <p class="grow" aria-live="polite">
        <strong>{t.status[status]}</strong> {!open.own && <span>{formatMoment(open.league.changedAt)}</span>}
      </p>
      {offers.map((offer) => (
        <LinkButton key={offer.code} label={t.offer[offer.code]} onClick={() => accept(offer)} />
      ))}
    </div>
  );
}
