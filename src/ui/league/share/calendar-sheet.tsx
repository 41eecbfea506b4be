import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { leagueText } from '../../../i18n/league';
import { shareText } from '../../../i18n/share';
import { bound, Select } from '../../kit/fields';
import { type Closable, Sheet } from '../../kit/sheet';
import type { OpenProps } from '../widgets/changes';
import { clubOptions } from '../widgets/choices';
import { countDatedMatches, downloadCalendar } from './club-calendar';

export function CalendarSheet({ open: { league, access }, close }: OpenProps & Closable): VNode {
  const t = shareText().calendar;
  const clubs = clubOptions(league);
  const club = useSignal(league.ourClub ?? clubs[0]?.[0] ?? 0);
  const dated = countDatedMatches(league, club.value);
  const undated = access === 'own' ? `${t.undated} ${t.howToDate}` : t.undated;
  const button = (
    <button type="submit" class="button primary" disabled={dated === 0}>
      <Download /> {t.download}
    </button>
  );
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
