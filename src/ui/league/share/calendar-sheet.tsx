import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { type ClubId, clubNames, involves, type League } from '../../../core/league/league';
import type { CalendarTeam } from '../../../formats/export/calendar-file';
import { fileName } from '../../../formats/export/file-name';
import { leagueText } from '../../../i18n/league';
import { shareText } from '../../../i18n/share';
import { app } from '../../../state/app';
import { LinkButton, SubmitButton } from '../../kit/buttons';
import { bound, Select } from '../../kit/fields';
import { loadForTap } from '../../kit/lazy';
import { saveFile } from '../../kit/save-file';
import { type Closable, Sheet } from '../../kit/sheet';
import type { OpenProps } from '../widgets/changes';
import { clubOptions } from '../widgets/choices';
import { listed } from '../widgets/cup-code';

export function countDatedMatches(league: League, club: ClubId): number {
  return listed(league).matches.filter((match) => match.date && involves(match, club)).length;
}

export async function downloadCalendar(teams: readonly CalendarTeam[], name: string): Promise<void> {
  const { makeCalendar } = await loadForTap(import('../../../formats/export/calendar-file'));
  const content = makeCalendar(
    teams.map(({ league, club }) => ({ league: listed(league), club })),
    { name, now: app.now(), deviceZone: app.timeZone() },
  );
  const file = { name: fileName(name, 'ics'), type: 'text/calendar;charset=utf-8', content };
  await saveFile(file, shareText().calendar.downloaded);
}

export function downloadClubCalendar(league: League, club: ClubId): Promise<void> {
  return downloadCalendar([{ league, club }], `${clubNames(league)(club)} · ${league.name} ${league.season}`);
}

/** "Atlantic/Azores" reads "Azores (Atlantic)", so that typing a place finds it in the list. */
function zoneLabel(zone: string): string {
  const [place = '', ...regions] = zone.replaceAll('_', ' ').split('/').reverse();
  return regions.length > 0 ? `${place} (${regions.at(-1)})` : place;
}

function TimeZoneChoice({ open: { league, own } }: OpenProps): VNode {
  const t = shareText().calendar;
  const isChanging = useSignal(false);
  const zone = league.timeZone ?? app.timeZone();
  if (!own || !isChanging.value) {
    const change = (): void => {
      isChanging.value = true;
    };
    return (
      <div class="notes">
        <p class="muted">{t.inZone(zoneLabel(zone))}</p>
        {own && <LinkButton label={t.changeZone} onClick={change} />}
      </div>
    );
  }
  const options = [...new Set([zone, ...Intl.supportedValuesOf('timeZone')])]
    .map((other) => [other, zoneLabel(other)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  const choose = (timeZone: string): unknown => own.change((stored) => ({ ...stored, timeZone }));
  return <Select label={t.zone} hint={t.zoneHint} options={options} value={zone} onChange={choose} />;
}

export function CalendarSheet({
  open,
  club: followed,
  close,
}: OpenProps & Closable & { readonly club?: ClubId }): VNode {
  const { league, access } = open;
  const t = shareText().calendar;
  const clubs = clubOptions(league);
  const club = useSignal(followed ?? clubs[0]?.[0] ?? 0);
  const dated = countDatedMatches(league, club.value);
  const undated = access === 'own' ? `${t.undated} ${t.howToDate}` : t.undated;
  const button = <SubmitButton icon={Download} label={t.download} disabled={dated === 0} />;
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={() => downloadClubCalendar(league, club.value)}
      actions={button}
    >
      <Select
        label={leagueText().table.club}
        options={clubs}
        hint={dated > 0 ? t.holds(dated) : undated}
        {...bound(club)}
      />
      {dated > 0 && <TimeZoneChoice open={open} />}
    </Sheet>
  );
}
