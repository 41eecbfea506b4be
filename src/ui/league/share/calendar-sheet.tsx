import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { type ClubId, clubNames, involves, type League } from '../../../core/league/league';
import { fileName } from '../../../formats/export/file-name';
import { leagueText } from '../../../i18n/league';
import { shareText } from '../../../i18n/share';
import { app } from '../../../state/app';
import { SubmitButton } from '../../kit/buttons';
import { bound, Select } from '../../kit/fields';
import { saveFile } from '../../kit/save-file';
import { type Closable, Sheet } from '../../kit/sheet';
import type { OpenProps } from '../widgets/changes';
import { clubOptions } from '../widgets/choices';

export function countDatedMatches(league: League, club: ClubId): number {
  return league.matches.filter((match) => match.date && involves(match, club)).length;
}

export async function downloadCalendar(league: League, club: ClubId): Promise<void> {
  const { makeCalendar } = await import('../../../formats/export/calendar-file');
  const file = {
    name: fileName(`${clubNames(league)(club)} ${league.season}`, 'ics'),
    type: 'text/calendar;charset=utf-8',
    content: makeCalendar(league, club, app.now()),
  };
  await saveFile(file, shareText().calendar.downloaded);
}

export function CalendarSheet({ open: { league, access }, close }: OpenProps & Closable): VNode {
  const t = shareText().calendar;
  const clubs = clubOptions(league);
  const club = useSignal(league.ourClub ?? clubs[0]?.[0] ?? 0);
  const dated = countDatedMatches(league, club.value);
  const undated = access === 'own' ? `${t.undated} ${t.howToDate}` : t.undated;
  const button = <SubmitButton icon={Download} label={t.download} disabled={dated === 0} />;
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={() => downloadCalendar(league, club.value)}
      actions={button}
    >
      <Select
        label={leagueText().table.club}
        options={clubs}
        hint={dated > 0 ? t.holds(dated) : undated}
        {...bound(club)}
      />
    </Sheet>
  );
}
