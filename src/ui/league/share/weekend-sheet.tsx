import { useSignal } from '@preact/signals';
import { CalendarPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { shareText } from '../../../i18n/share';
import { app } from '../../../state/app';
import type { OpenLeague } from '../../../state/league/open-league';
import { publishedOf } from '../../../state/league/published';
import { isLocalSite } from '../../../state/league/share/addresses';
import { chooseTeam, teamsToSend } from '../../../state/league/share/teams-to-send';
import { bound, Checkbox } from '../../kit/fields';
import { sayIfLate } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import { RowButton } from '../../kit/row-button';
import type { Closable } from '../../kit/sheet';
import { Chips, PictureSheet } from '../../picture/picture-sheet';
import { UnsavedNotice } from '../widgets/unsaved-notice';
import { addressOf, type OpenTeams } from './address';
import { countDatedMatches, downloadCalendar } from './calendar-sheet';
import { LinkBox } from './link-box';
import { readTeams } from './news/read-team';
import type { Team } from './news/team';
import { agendaNews, weekendNews } from './news/weekend-news';
import { useCurrent } from './use-current';

interface WeekendSheetProps extends Closable {
  readonly teams: OpenTeams;
  readonly told: ReadonlyMap<OpenLeague, Team>;
}

function TeamChoice({ teams }: Pick<WeekendSheetProps, 'teams'>): VNode {
  const chosen = teamsToSend(app, teams);
  return (
    <details>
      <summary>{shareText().weekend.teams(chosen.length, teams.length)}</summary>
      <div class="card list">
        {teams.map((team) => (
          <Checkbox
            key={team.key}
            checked={chosen.includes(team)}
            onChange={(isSent) => chooseTeam(app, teams, team, isSent)}
          >
            {team.league.name}
          </Checkbox>
        ))}
      </div>
    </details>
  );
}

function WeekendSheet({ teams, told: first, close }: WeekendSheetProps): VNode {
  const t = shareText();
  const told = useCurrent(
    first,
    () => readTeams(app, teams),
    teams.flatMap(({ league, association }) => [league, association]),
  );
  const shown = useSignal(0);
  const chosen = teamsToSend(app, teams);
  const keys = chosen.map(({ key }) => key).join();
  const [chosenTeams, news] = useMemo(() => {
    const all = chosen.flatMap((open) => told.get(open) ?? []) as [Team, ...Team[]];
    return [all, [weekendNews(all), agendaNews(all)] as const];
  }, [keys, told]);
  const picture = news[shown.value] ?? news[0];
  const address = addressOf(chosen);
  const clubs = chosenTeams.flatMap(({ league, summary }) =>
    summary ? [{ league, club: summary.club }] : [],
  );
  const dated = clubs.reduce((sum, { league, club }) => sum + countDatedMatches(league, club), 0);
  const above = (
    <>
      {chosen.map((open) => (
        <UnsavedNotice key={open.key} open={open} team={open.league.name} />
      ))}
      {teams.length > 1 && <TeamChoice teams={teams} />}
      <Chips
        label={t.picture}
        options={news.map(({ label }, index) => [index, label] as const)}
        {...bound(shown)}
      />
    </>
  );
  return (
    <PictureSheet title={t.weekend.send} picture={picture} link={address} above={above} close={close}>
      <LinkBox key={address} heading={picture.owner.name} address={address} />
      {dated > 0 && (
        <div class="card list">
          <RowButton
            icon={CalendarPlus}
            label={t.calendar.title}
            hint={t.weekend.calendarHint(dated)}
            onClick={() => downloadCalendar(clubs, picture.owner.name)}
          />
        </div>
      )}
      {isLocalSite(app) && <p class="muted">{t.onlyHere}</p>}
    </PictureSheet>
  );
}

/** The results or the next matches of the association's teams, with one link and one calendar for those chosen. */
export async function openWeekendSheet([first, ...others]: readonly OpenLeague[]): Promise<void> {
  if (!first) return;
  const teams = [first, ...others] as const;
  publishedOf(app).refresh();
  const told = await sayIfLate(readTeams(app, teams));
  openSheet((close) => <WeekendSheet teams={teams} told={told} close={close} />);
}
