import {
  CalendarPlus,
  Globe,
  Image,
  type LucideIcon,
  MessageSquareText,
  Printer,
  QrCode,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reachedRound } from '../../../core/league/rounds';
import { leagueText } from '../../../i18n/league';
import { shareText } from '../../../i18n/share';
import { whileBusy } from '../../kit/busy';
import { Checkbox } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { sendText } from '../../kit/send-text';
import { type Closable, Sheet } from '../../kit/sheet';
import { onSite, published } from '../models';
import { roundHeld } from '../progress';
import { UnsavedNotice } from '../rounds/unsaved-notice';
import type { LeagueView, ViewProps } from '../view';
import { isLocalSite, seasonLink, siteAddress } from './address';
import { bulletinOf } from './bulletin';
import { CalendarSheet } from './calendar-sheet';
import { LinkBox } from './link-box';
import { messageOf } from './message';
import { PictureSheet } from './picture-sheet';
import { printPoster, removePoster } from './print';
import { PublishSheet } from './publish-sheet';
import { QrSheet } from './qr-sheet';
import './share.css';

const MOST_MATCHES_PACKED_AT_ONCE = 1_000;
// A Telegram message holds no more.
const LONGEST_SAFE_LINK = 4_000;

type Way = readonly [icon: LucideIcon, label: string, hint: string, run: () => void];

function OtherWays({ view, address }: ViewProps & { readonly address: string }): VNode {
  const t = shareText();
  const { league } = view;
  const opening = (Content: (props: ViewProps & Closable) => VNode) => (): void =>
    openSheet((close) => <Content view={view} close={close} />);
  const sendMessage = (): Promise<void> =>
    sendText(t.text, messageOf(bulletinOf(league), siteAddress(league)));
  const ways: Way[] = [
    [Image, t.picture, t.pictureHint, opening(PictureSheet)],
    [MessageSquareText, t.text, t.textHint, sendMessage],
    [Printer, t.print, t.printHint, () => printPoster(view, address)],
    [QrCode, t.qr, t.qrHint, () => openSheet((close) => <QrSheet address={address} close={close} />)],
    [CalendarPlus, shareText().calendar.title, t.calendarHint, opening(CalendarSheet)],
  ];
  if (view.access === 'own') ways.push([Globe, t.publish, t.publishHint, opening(PublishSheet)]);
  return (
    <div class="card list">
      {ways.map(([Icon, label, hint, run]) => (
        <button key={label} type="button" onClick={run}>
          <Icon />
          <span>
            <strong>{label}</strong> <small>{hint}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

function ShareSheet({ view, close }: ViewProps & Closable): VNode {
  const t = shareText();
  const { league } = view;
  // Phones go on printing after print() returns, so the page stays ready until the sheet closes.
  useEffect(() => removePoster, []);
  const [prefersSeason, setPrefersSeason] = useState(false);
  const short = siteAddress(league);
  const address = short && !prefersSeason ? short : seasonLink(league);
  const behind = view.access === 'own' && !short && onSite(league);
  return (
    <Sheet title={leagueText().table.share} close={close}>
      <UnsavedNotice view={view} />
      <LinkBox
        key={address}
        league={league}
        address={address}
        hint={address === short ? t.siteHint : t.seasonHint}
      />
      {short && (
        <Checkbox checked={prefersSeason} onChange={setPrefersSeason}>
          {t.sendSeason}
        </Checkbox>
      )}
      {address.length > LONGEST_SAFE_LINK && <p class="notice warning">{t.veryLong}</p>}
      {behind && <p class="notice">{t.siteBehind(roundHeld(reachedRound(behind)))}</p>}
      <OtherWays view={view} address={address} />
      {isLocalSite() && <p class="muted">{t.onlyHere}</p>}
    </Sheet>
  );
}

export async function openShareSheet(view: LeagueView): Promise<void> {
  // The secretary may have uploaded the file a moment ago.
  published.refresh();
  if (view.league.matches.length > MOST_MATCHES_PACKED_AT_ONCE)
    await whileBusy(() => seasonLink(view.league));
  openSheet((close) => <ShareSheet view={view} close={close} />);
}
