import type { VNode } from 'preact';
import { clubStage, clubsByStage } from '../../../core/league/cup/club-stage';
import { withCupFixtures } from '../../../core/league/cup/fixtures';
import { type ClubId, clubNames, hasWithdrawn, involves } from '../../../core/league/league';
import { usesScorers } from '../../../core/league/scorers/counted';
import { cupText } from '../../../i18n/cup';
import { leagueText } from '../../../i18n/league';
import { lazy } from '../../kit/lazy';
import { leagueHref } from '../../routes';
import { ClubBadge } from '../widgets/badge';
import type { OpenProps, PageProps } from '../widgets/changes';
import { clubStageName, cupRoundName } from '../widgets/cup/labels';
import { MatchList } from '../widgets/match-list';
import './cup.css';

const ScorersView = lazy(() => import('../scorers/scorers-view').then((code) => code.ScorersView));
const ClubScorers = lazy(() => import('../scorers/scorers-view').then((code) => code.ClubScorers));

function Reached({ open, club }: OpenProps & { readonly club: ClubId }): VNode {
  const { league } = open;
  const reached = clubStage(league, club);
  const hasLeft = hasWithdrawn(league, club);
  return (
    <>
      {[reached && clubStageName(reached), hasLeft && leagueText().table.withdrawn]
        .filter(Boolean)
        .join(' · ')}
    </>
  );
}

function ClubPath({ open, club }: OpenProps & { readonly club: ClubId }): VNode {
  const { league } = open;
  const matches = withCupFixtures(league).matches.filter((match) => involves(match, club));
  return (
    <section class="stack cup-matches">
      <div class="row cup-club">
        <ClubBadge open={open} club={club} />
        <div class="grow">
          <h2>{clubNames(league)(club)}</h2>
          <p class="muted">
            <Reached open={open} club={club} />
          </p>
        </div>
      </div>
      {matches.length > 0 && (
        <MatchList
          league={league}
          matches={matches}
          showsWithheld={Boolean(open.own)}
          label={({ round }) => cupRoundName(league, round)}
        />
      )}
      {usesScorers(league) && <ClubScorers open={open} club={club} />}
    </section>
  );
}

/** How far each club has got, in the place of a league's season views. */
export function ClubsTab({ open, page }: PageProps): VNode {
  const { league } = open;
  const { club, view } = page.tab === 'season' ? page : {};
  if (club !== undefined && league.clubs.some(({ id }) => id === club))
    return <ClubPath open={open} club={club} />;
  return (
    <div class="stack cup-matches">
      {usesScorers(league) && <ScorersView open={open} />}
      {view && view !== 'outlook' && view !== 'scorers' && <p class="notice">{cupText().leagueOnly}</p>}
      <div class="card list cup-clubs">
        {clubsByStage(league).map((id) => (
          <a key={id} href={leagueHref({ tab: 'season', club: id }, open.link)}>
            <ClubBadge open={open} club={id} />
            <span class="grow">
              {clubNames(league)(id)}{' '}
              <small>
                <Reached open={open} club={id} />
              </small>
            </span>
          </a>
        ))}
      </div>
    </div>
  );
}
