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
import { app } from '../../../state/app';
import { isLocalSite, linkPayload, siteAddress } from '../../../state/league/addresses';
import type { OpenLeague } from '../../../state/league/open-league';
import { publishedOf } from '../../../state/league/published';
import { whileBusy } from '../../kit/busy';
import { Checkbox } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { sendText } from '../../kit/send-text';
import { type Closable, Sheet } from '../../kit/sheet';
import { leagueHref } from '../../routes';
import type { OpenProps } from '../widgets/changes';
import { roundHeld } from '../widgets/progress';
import { UnsavedNotice } from '../widgets/unsaved-notice';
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

function OtherWays({ open, address }: OpenProps & { readonly address: string }): VNode {
  const t = shareText();
  const { league } = open;
  const opening = (Content: (props: OpenProps & Closable) => VNode) => (): void =>
    openSheet((close) => <Content open={open} close={close} />);
  const sendMessage = (): Promise<void> =>
    sendText(t.text, messageOf(bulletinOf(open), siteAddress(app, league)));
  const ways: Way[] = [
    [Image, t.picture, t.pictureHint, opening(PictureSheet)],
    [MessageSquareText, t.text, t.textHint, sendMessage],
    [Printer, t.print, t.printHint, () => printPoster(open, address)],
    [QrCode, t.qr, t.qrHint, () => openSheet((close) => <QrSheet address={address} close={close} />)],
    [CalendarPlus, shareText().calendar.title, t.calendarHint, opening(CalendarSheet)],
  ];
  if (open.access === 'own') ways.push([Globe, t.publish, t.publishHint, opening(PublishSheet)]);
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

function ShareSheet({ open, close }: OpenProps & Closable): VNode {
  const t = shareText();
  const { league } = open;
  // Phones go on printing after print() returns, so the page stays ready until the sheet closes.
  useEffect(() => removePoster, []);
  const [prefersSeason, setPrefersSeason] = useState(false);
  const short = siteAddress(app, league);
  const address =
    short && !prefersSeason ? short : app.site.address + leagueHref(undefined, linkPayload(league));
  const behind = open.own && !short && publishedOf(app).versionOf(league);
  return (
    <Sheet title={leagueText().table.share} close={close}>
      <UnsavedNotice open={open} />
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
      <OtherWays open={open} address={address} />
      {isLocalSite(app) && <p class="muted">{t.onlyHere}</p>}
    </Sheet>
  );
}

export async function openShareSheet(open: OpenLeague): Promise<void> {
  // The secretary may have uploaded the file a moment ago.
  publishedOf(app).refresh();
  if (open.league.matches.length > MOST_MATCHES_PACKED_AT_ONCE)
    await whileBusy(() => linkPayload(open.league));
  openSheet((close) => <ShareSheet open={open} close={close} />);
}
