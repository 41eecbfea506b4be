import { Pencil, Send } from 'lucide-preact';
import type { VNode } from 'preact';
import { likeOurClub } from '../../../core/association/like-our-club';
import { type Weekend, weekendOf } from '../../../core/association/weekend';
import { addDays } from '../../../core/days';
import { badgeFor } from '../../../core/league/badges';
import { associationText } from '../../../i18n/association';
import { app } from '../../../state/app';
import type { OpenLeague } from '../../../state/league/open-league';
import { ourTeams } from '../../../state/league/our-teams';
import { useIsPainted } from '../../kit/after-paint';
import { Button, IconButton } from '../../kit/buttons';
import { loadForTap } from '../../kit/lazy';
import { isWide, Screen } from '../../kit/screen';
import { leagueHref } from '../../routes';
import { TvLink } from '../../tv/tv-link';
import { Shield } from '../widgets/badge';
import { listed } from '../widgets/cup-code';
import { formatDays } from '../widgets/day-range';
import { useToday } from '../widgets/use-today';
import { Agenda } from './agenda';
import { TeamCard } from './team-card';
import './association.css';

/** A phone shows no more at once. Each card works out its team's table, so the others follow the first paint. */
const CARDS_IN_VIEW = 5;

/** The week is named after its weekend, unless nobody played then. */
function weekendText(weekend: Weekend | null): string {
  const t = associationText();
  if (!weekend) return t.latest;
  const [friday, saturday, sunday] = [
    addDays(weekend.to, -3),
    addDays(weekend.to, -2),
    addDays(weekend.to, -1),
  ];
  const isMidweek = [...weekend.matches.values()].flat().every(({ date }) => (date ?? '') < friday);
  return isMidweek
    ? t.weekOf(formatDays(weekend.from, weekend.to))
    : t.weekendOf(formatDays(saturday, sunday));
}

interface AssociationProps {
  readonly teams: readonly OpenLeague[];
  /** The payload of the link that the teams are read from. */
  readonly link: string | null;
  readonly agenda?: boolean;
}

export function AssociationScreen({ teams, link, agenda = false }: AssociationProps): VNode {
  const t = associationText();
  const today = useToday();
  const leagues = teams.map(({ league }) => listed(league));
  const weekend = weekendOf(leagues, today);
  const association = teams.find((team) => team.association)?.association ?? likeOurClub(leagues);
  const isSecretary = teams.some(({ own }) => own);
  const drawn = useIsPainted() || isWide.value ? teams : teams.slice(0, CARDS_IN_VIEW);

  const tabs = [false, true].map((isAgenda) => ({
    href: leagueHref({ tab: 'association', agenda: isAgenda }, link),
    label: isAgenda ? t.tabs.agenda : t.tabs.results,
    current: isAgenda === agenda,
  }));
  const edit = async (): Promise<void> =>
    (await loadForTap(import('../setup/association-sheet'))).openAssociationSheet();
  const send = async (): Promise<void> =>
    (await loadForTap(import('../share/weekend-sheet'))).openWeekendSheet(teams);
  return (
    <Screen
      class="association"
      title={association.name || t.ourTeams}
      emblem={
        (association.name || association.crest) && <Shield badge={badgeFor(association.name, association)} />
      }
      subtitle={agenda ? t.agenda.coming : weekendText(weekend)}
      tabs={tabs}
      corner={isSecretary && <IconButton icon={Pencil} size={20} label={t.details.title} onClick={edit} />}
    >
      {agenda ? (
        <Agenda teams={teams} leagues={leagues} name={association.name || t.ourTeams} today={today} />
      ) : (
        <>
          <ul class="team-cards">
            {drawn.map((team, index) => (
              <TeamCard
                key={team.key}
                team={team}
                week={weekend?.matches.get(leagues[index] ?? team.league)}
                today={today}
              />
            ))}
          </ul>
          {link === null && drawn.length === teams.length && (
            <div class="card list">
              <TvLink />
            </div>
          )}
          <div class="actions">
            <Button primary={isSecretary} icon={Send} label={t.send} onClick={send} />
          </div>
        </>
      )}
    </Screen>
  );
}

/** The teams that the device holds: its own, the site's or the last link's. */
export function OurTeamsScreen({ agenda }: Pick<AssociationProps, 'agenda'>): VNode {
  const t = associationText();
  const teams = ourTeams(app);
  if (teams.length > 0) return <AssociationScreen teams={teams} link={null} agenda={agenda} />;
  return (
    <Screen title={t.ourTeams}>
      <p>{t.noTeams}</p>
      <div class="actions">
        <a class="button primary" href={leagueHref({ tab: 'new' })}>
          {t.newLeague}
        </a>
      </div>
    </Screen>
  );
}
