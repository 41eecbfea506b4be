import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { byKickOff, dayMatches } from '../../../core/league/day/schedule';
import type { ClubId, League } from '../../../core/league/league';
import { formatDay } from '../../../i18n/dates';
import { dayText } from '../../../i18n/day';
import { app } from '../../../state/app';
import { followedClub } from '../../../state/league/following';
import type { OpenLeague } from '../../../state/league/open-league';
import { Button } from '../../kit/buttons';
import { openSheet } from '../../kit/overlays';
import { printPage, removePoster } from '../../kit/print-page';
import { type Closable, Sheet } from '../../kit/sheet';
import { openSetup } from '../setup/open-setup';
import type { OpenProps } from '../widgets/changes';
import { KickOffs } from '../widgets/kick-offs';
import './poster.css';

interface DaysProps {
  readonly league: League;
  readonly marked?: ClubId | null;
  readonly hasBlanks?: boolean;
}

function Days(props: DaysProps): VNode {
  return (
    <>
      {[...byKickOff(dayMatches(props.league))].map(([day, kickOffs]) => (
        <section key={day} class="stack">
          <h3>{formatDay(day, 'weekday')}</h3>
          <KickOffs {...props} kickOffs={kickOffs} />
        </section>
      ))}
    </>
  );
}

function PrintedSchedule({ league }: { readonly league: League }): VNode {
  return (
    <>
      <header>
        <div>
          <h1>{league.name}</h1>
          <p class="subtitle">{[dayText().schedule, league.season].filter(Boolean).join(' · ')}</p>
        </div>
      </header>
      <Days league={league} hasBlanks />
      <footer class="muted">
        <strong>Salão</strong>
      </footer>
    </>
  );
}

function ScheduleSheet({ open, close }: OpenProps & Closable): VNode {
  const t = dayText();
  const { league, own } = open;
  useEffect(() => removePoster, []);
  const actions = (
    <>
      {own && <Button label={t.change} onClick={() => openSetup(own, 'day')} />}
      <Button
        primary
        icon={Printer}
        label={t.print}
        onClick={() => printPage(<PrintedSchedule league={league} />)}
      />
    </>
  );
  return (
    <Sheet title={t.schedule} close={close} actions={actions}>
      <Days league={league} marked={followedClub(app, open)} />
    </Sheet>
  );
}

export function openSchedule(open: OpenLeague): void {
  openSheet((close) => <ScheduleSheet open={open} close={close} />);
}
