import type { VNode } from 'preact';
import { formatMoment } from '../../../i18n/dates';
import { leagueText } from '../../../i18n/league';
import { app } from '../../../state/app';
import { type Offer, type Viewing, viewingAlone } from '../../../state/league/viewing';
import { LinkButton } from '../../kit/buttons';
import { loadForTap } from '../../kit/lazy';
import { useOneAtATime } from '../../kit/one-at-a-time';
import type { OpenProps } from '../widgets/changes';
import './viewing-notice.css';

const WARNS = /^(behind|older)-|offline|error|unreadable/;

interface NoticeProps<Status extends string, Code extends string> extends OpenProps {
  readonly viewing: Viewing<Status, Code>;
  readonly texts: {
    readonly status: Record<NoInfer<Status>, string>;
    readonly offer: Record<NoInfer<Code>, string>;
  };
}

/** One line above a league that cannot be changed: what it is, how old, and what can be done with it. */
export function ViewingNotice<Status extends string, Code extends string>({
  open,
  viewing,
  texts: t,
}: NoticeProps<Status, Code>): VNode {
  const { status, offers } = viewing;
  const run = useOneAtATime();
  const accept = (offer: Offer): Promise<void> =>
    run(async () => (await loadForTap(import('./accept'))).accept(open, offer));
  const look = ['read-only', WARNS.test(status) && 'warning', offers.length > 1 && 'choices'];
  return (
    <div class={look.filter(Boolean).join(' ')}>
      <p class="grow" aria-live="polite">
        <strong>{t.status[status]}</strong> {!open.own && <span>{formatMoment(open.league.changedAt)}</span>}
      </p>
      {offers.map((offer) => (
        <LinkButton key={offer.code} label={t.offer[offer.code as Code]} onClick={() => accept(offer)} />
      ))}
    </div>
  );
}

/** The notice on a device that keeps no league to compare with. */
export function LoneNotice({ open }: OpenProps): VNode {
  return <ViewingNotice open={open} viewing={viewingAlone(app, open)} texts={leagueText().viewer} />;
}
