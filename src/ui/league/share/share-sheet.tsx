import { CalendarPlus, Globe, Image, MessageSquareText, Printer, QrCode, Table2, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { makeClipboardTables } from '../../../formats/export/html-table';
import { leagueText } from '../../../i18n/league';
import { shareText } from '../../../i18n/share';
import { app } from '../../../state/app';
import type { OpenLeague } from '../../../state/league/open-league';
import { publishedOf } from '../../../state/league/published';
import { isLocalSite } from '../../../state/league/share/addresses';
import { whileBusy } from '../../kit/busy';
import { Checkbox } from '../../kit/fields';
import { sayIfLate } from '../../kit/lazy';
import { closeSheets, notify, openSheet } from '../../kit/overlays';
import { removePoster } from '../../kit/print-page';
import { QrSheet } from '../../kit/qr-code';
import { RowButton } from '../../kit/row-button';
import { sendText, showSelected } from '../../kit/send-text';
import { type Closable, Sheet } from '../../kit/sheet';
import type { OpenProps } from '../widgets/changes';
import { howFar, progressOf } from '../widgets/progress';
import { UnsavedNotice } from '../widgets/unsaved-notice';
import { seasonAddress, shortAddress } from './address';
import { CalendarSheet } from './calendar-sheet';
import { LinkBox } from './link-box';
import { newsOf } from './news/match-news';
import { readTeam } from './news/read-team';
import type { Team } from './news/team';
import { openNewsSheet } from './news-sheet';
import { printPoster } from './poster';
import { PublishSheet } from './publish-sheet';
import { QuickSend } from './quick-send';
import { useCurrent } from './use-current';
import { openWeekendSheet } from './weekend-sheet';

const MOST_MATCHES_PACKED_AT_ONCE = 1_000;

interface TeamProps extends OpenProps {
  readonly team: Team;
}

async function copyTables(team: Team): Promise<void> {
  const t = shareText();
  const { html, text } = makeClipboardTables(team.tables());
  if (!(await app.outbox.copy(text, html))) return showSelected(t.table, text);
  // An open sheet would hide the confirmation.
  closeSheets();
  notify(t.tableCopied);
}

function OtherWays({
  open,
  team,
  address,
  onPicture,
}: TeamProps & { readonly address: string; readonly onPicture: () => void }): VNode {
  const t = shareText();
  const opening = (Content: (props: OpenProps & Closable) => VNode) => (): void =>
    openSheet((close) => <Content open={open} close={close} />);
  const sendMessage = (): Promise<void> => sendText(t.text, team.message(shortAddress([open])));
  const showQr = (): void =>
    openSheet((close) => <QrSheet address={address} caption={t.scan} tooLong={t.noQr} close={close} />);
  const showCalendar = (): void =>
    openSheet((close) => <CalendarSheet open={open} club={team.summary?.club} close={close} />);
  return (
    <div class="card list">
      {open.teams.length > 1 && open.teams.includes(open) && (
        <RowButton
          icon={Users}
          label={t.weekend.send}
          hint={t.weekend.hint}
          onClick={() => openWeekendSheet(open.teams)}
        />
      )}
      <RowButton icon={Image} label={t.picture} hint={t.pictureHint} onClick={onPicture} />
      <RowButton icon={MessageSquareText} label={t.text} hint={t.textHint} onClick={sendMessage} />
      <RowButton icon={Table2} label={t.table} hint={t.tableHint} onClick={() => copyTables(team)} />
      <RowButton
        icon={Printer}
        label={t.print}
        hint={t.printHint}
        onClick={() => printPoster(open, address)}
      />
      <RowButton icon={QrCode} label={t.qr} hint={t.qrHint} onClick={showQr} />
      <RowButton icon={CalendarPlus} label={t.calendar.title} hint={t.calendarHint} onClick={showCalendar} />
      {open.own && (
        <RowButton icon={Globe} label={t.publish} hint={t.publishHint} onClick={opening(PublishSheet)} />
      )}
    </div>
  );
}

function ShareSheet({ open, team: first, close }: TeamProps & Closable): VNode {
  const t = shareText();
  const { league } = open;
  const team = useCurrent(first, () => readTeam(app, open), [league, open.association]);
  // Phones go on printing after print() returns, so the page stays ready until the sheet closes.
  useEffect(() => removePoster, []);
  const [prefersSeason, setPrefersSeason] = useState(false);
  const short = shortAddress([open]);
  const addressNow = (): string => (!prefersSeason && shortAddress([open])) || seasonAddress([open]);
  const address = addressNow();
  const behind = open.own && !short && publishedOf(app).versionOf(league);
  const news = useMemo(() => newsOf(team, open.own?.lateResult), [team]);
  const showPictures = (): void => openNewsSheet(open, team, addressNow);
  return (
    <Sheet title={leagueText().table.share} close={close}>
      <UnsavedNotice open={open} />
      <QuickSend primary picture={news[0]} address={addressNow} label={t.sendNews} onMore={showPictures}>
        <p class="muted">{t.sendHint}</p>
      </QuickSend>
      <LinkBox key={address} heading={`${league.name} · ${progressOf(league)}`} address={address} />
      {short && (
        <Checkbox checked={prefersSeason} onChange={setPrefersSeason}>
          {t.sendSeason}
        </Checkbox>
      )}
      {behind && <p class="notice">{t.siteBehind(howFar(behind))}</p>}
      <OtherWays open={open} team={team} address={address} onPicture={showPictures} />
      {isLocalSite(app) && <p class="muted">{t.onlyHere}</p>}
    </Sheet>
  );
}

export async function openShareSheet(open: OpenLeague): Promise<void> {
  // The secretary may have uploaded the file a moment ago.
  publishedOf(app).refresh();
  if (open.league.matches.length > MOST_MATCHES_PACKED_AT_ONCE) await whileBusy(() => seasonAddress([open]));
  const team = await sayIfLate(readTeam(app, open));
  openSheet((close) => <ShareSheet open={open} team={team} close={close} />);
}
