import type { VNode } from 'preact';
import type { Day } from '../../../core/days';
import { formIn } from '../../../core/league/form';
import { type ClubId, clubNames, isDecided, type League, type Match } from '../../../core/league/league';
import { facing } from '../../../core/league/outcomes';
import { associationText } from '../../../i18n/association';
import { ordinal } from '../../../i18n/figures';
import type { OpenLeague } from '../../../state/league/open-league';
import { afterScore, summaryFor } from '../widgets/cup-code';
import { FormDots } from '../widgets/form-dots';
import { progressOf } from '../widgets/progress';
import { sideScorersText } from '../widgets/scorers-text';
import { comingText, progressText, whenText } from '../widgets/summary-text';
import { TeamLink } from './team-link';

interface ResultProps {
  readonly league: League;
  readonly club: ClubId;
  readonly match: Match;
}

/** Our goals come first, since only the opponent is named. */
function Result({ league, club, match }: ResultProps): VNode {
  const atHome = match.home === club;
  const ours = atHome ? match : facing(match, { home: club, away: match.home });
  const scorers = sideScorersText(league, match, club);
  return (
    <>
      <p class="team-result">
        <FormDots form={[formIn(match, club)]} />
        <span class="grow">
          {clubNames(league)(atHome ? match.away : match.home)}{' '}
          <small>{associationText().side[atHome ? 'home' : 'away']}</small>
        </span>{' '}
        <strong>{ours.score?.join('–') ?? '–'}</strong>
        {afterScore(ours) && <small> {afterScore(ours)}</small>}
      </p>
      {scorers && <p class="muted">{scorers}</p>}
    </>
  );
}

interface TeamCardProps {
  readonly team: OpenLeague;
  /** Its matches in the weekend on show. Undefined if none of the teams' results has a date. */
  readonly week: readonly Match[] | undefined;
  readonly today: Day;
}

/** One team's weekend: its result, its place, and what comes next. The whole card leads to its table. */
export function TeamCard({ team, week, today }: TeamCardProps): VNode {
  const t = associationText();
  const { league } = team;
  const club = league.ourClub;
  const title = (
    <h2>
      <TeamLink team={team}>{league.name}</TeamLink>
    </h2>
  );
  if (club === null)
    return (
      <li class="card">
        {title}
        <p class="muted">{progressOf(league)}</p>
        <p class="muted">{t.noClub}</p>
      </li>
    );

  // A card shows no places gained, which would take a second table.
  const summary = summaryFor(league, club, today, { table: team.table, moves: new Map() });
  if (!summary) return <li class="card">{title}</li>;
  const { progress, last } = summary;
  const played = week?.filter(isDecided) ?? [];
  const results = played.length > 0 || !last ? played : [last.match];
  const isOld = week && played.length === 0 && last?.match.date;
  return (
    <li class="card">
      <div class="team-head">
        {title}
        <p>
          {progress.kind === 'place'
            ? t.placeOf(ordinal(progress.position), progress.of)
            : progressText(progress)}
        </p>
      </div>
      {isOld && (
        <p class="muted">
          {week.length === 0 && `${t.noMatch}. `}
          {t.playedOn(whenText(league, { ...last.match, time: null }))}
        </p>
      )}
      {results.map((match) => (
        <Result key={match.round} league={league} club={club} match={match} />
      ))}
      {comingText(league, summary, today).map(({ heading, detail }) => (
        <p key={heading} class="muted">
          <span class="when">{heading}</span> {detail}
        </p>
      ))}
    </li>
  );
}
