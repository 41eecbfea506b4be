import { useSignal } from '@preact/signals';
import { CalendarPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { agendaOf } from '../../../core/association/weekend';
import type { Day } from '../../../core/days';
import { clubNames, type League, type Match } from '../../../core/league/league';
import { associationText } from '../../../i18n/association';
import { formatDay } from '../../../i18n/dates';
import type { OpenLeague } from '../../../state/league/open-league';
import { Button, LinkButton } from '../../kit/buttons';
import { loadForTap } from '../../kit/lazy';
import { summaryFor } from '../widgets/cup-code';
import { whenText } from '../widgets/summary-text';
import { TeamLink } from './team-link';

/** About a month of weekends. */
const DAYS_AT_FIRST = 8;

interface Fixture {
  readonly team: OpenLeague;
  readonly match: Match;
}

function FixtureRow({ team, match }: Fixture): VNode {
  const t = associationText();
  const { league } = team;
  const atHome = match.home === league.ourClub;
  const remark = match.date
    ? match.status === 'postponed' && t.agenda.postponed
    : whenText(league, { ...match, time: null });
  return (
    <TeamLink team={team} page={{ tab: 'rounds', round: match.round }}>
      {match.date && match.time && <time>{match.time}</time>}{' '}
      <span class="grow">
        <strong>{league.name}</strong> {clubNames(league)(atHome ? match.away : match.home)}{' '}
        <small>{[remark, match.ground].filter(Boolean).join(' · ')}</small>
      </span>{' '}
      <span class={atHome ? 'side home' : 'side'}>{t.side[atHome ? 'home' : 'away']}</span>
    </TeamLink>
  );
}

function Fixtures({
  title,
  fixtures,
}: {
  readonly title: string;
  readonly fixtures: readonly Fixture[];
}): VNode {
  return (
    <section>
      <h2>{title}</h2>
      <div class="card list">
        {fixtures.map(({ team, match }) => (
          <FixtureRow key={`${team.key} ${match.round}`} team={team} match={match} />
        ))}
      </div>
    </section>
  );
}

interface AgendaProps {
  readonly teams: readonly OpenLeague[];
  /** Each team's league, with all its fixtures listed. */
  readonly leagues: readonly League[];
  readonly name: string;
  readonly today: Day;
}

/** Who plays when and where, across all the teams. */
export function Agenda({ teams, leagues, name, today }: AgendaProps): VNode {
  const t = associationText().agenda;
  const showsAll = useSignal(false);
  const days = agendaOf(leagues, today);
  const shown = showsAll.value ? days : days.slice(0, DAYS_AT_FIRST);
  const undated = teams.flatMap((team) => {
    const { ourClub } = team.league;
    const next = ourClub === null ? null : summaryFor(team.league, ourClub, today, team)?.next.meeting;
    return next && !next.match.date ? { team, match: next.match } : [];
  });
  const download = async (): Promise<void> => {
    const { downloadCalendar } = await loadForTap(import('../share/calendar-sheet'));
    await downloadCalendar(
      teams.flatMap(({ league }) => (league.ourClub === null ? [] : { league, club: league.ourClub })),
      name,
    );
  };
  const showAll = (): void => {
    showsAll.value = true;
  };
  return (
    <>
      {days.length === 0 && <p class="notice">{t.empty}</p>}
      <div class="agenda">
        {shown.map(({ day, matches }) => (
          <Fixtures
            key={day}
            title={formatDay(day, 'weekday')}
            fixtures={matches.flatMap(({ league, match }) => {
              const team = teams[leagues.indexOf(league)];
              return team ? { team, match } : [];
            })}
          />
        ))}
        {undated.length > 0 && <Fixtures title={t.undated} fixtures={undated} />}
      </div>
      {shown.length < days.length && (
        <LinkButton label={t.more(days.length - shown.length)} onClick={showAll} />
      )}
      {days.length > 0 && (
        <div class="actions">
          <Button primary icon={CalendarPlus} label={t.calendar} onClick={download} />
        </div>
      )}
    </>
  );
}
