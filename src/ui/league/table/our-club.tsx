import { ArrowLeftRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { shadeOf } from '../../../core/colours';
import { badgeOf } from '../../../core/league/badges';
import { type ClubId, clubNames, type Match } from '../../../core/league/league';
import type { Summary } from '../../../core/league/summary';
import { leagueText } from '../../../i18n/league';
import { app } from '../../../state/app';
import { followedClub } from '../../../state/league/following';
import type { OpenLeague } from '../../../state/league/open-league';
import { IconButton } from '../../kit/buttons';
import { loadForTap } from '../../kit/lazy';
import { leagueHref } from '../../routes';
import { ClubBadge } from '../widgets/badge';
import type { OpenProps } from '../widgets/changes';
import { ClubName } from '../widgets/club-name';
import { afterScore, summaryFor } from '../widgets/cup-code';
import { FormDots } from '../widgets/form-dots';
import { sideScorersText } from '../widgets/scorers-text';
import { comingText, progressText, resultText } from '../widgets/summary-text';
import { useToday } from '../widgets/use-today';
import './our-club.css';

export async function chooseClub(open: OpenLeague): Promise<void> {
  if (open.own) await (await loadForTap(import('../setup/open-setup'))).openSetup(open.own, 'zones');
  else (await loadForTap(import('./follow-sheet'))).openFollowSheet(open);
}

function Headline({ summary: { last, progress, form } }: { readonly summary: Summary }): VNode {
  const moved = progress.kind === 'place' ? progress.moved : 0;
  return (
    <div class="headline">
      <p>
        {last && `${resultText(last)} · `}
        <strong>{progressText(progress)}</strong>
        {moved !== 0 && `, ${leagueText().table.moved(moved).replace(' ', '\u00a0')}`}
        {!last && progress.kind === 'place' && ` · ${leagueText().summary.points(progress.points)}`}
      </p>
      <FormDots form={form} />
    </div>
  );
}

interface ScorelineProps extends OpenProps {
  readonly club: ClubId;
  readonly match: Match | undefined;
}

/** The last result, or the club alone until it has one. */
function Scoreline({ open, club, match }: ScorelineProps): VNode {
  const side = (id: ClubId): VNode => (
    <span class={id === club ? 'side followed' : 'side'}>
      <ClubBadge open={open} club={id} />
      <ClubName name={clubNames(open.league)(id)} />
    </span>
  );
  if (!match) return <p class="scoreline alone">{side(club)}</p>;
  return (
    <p class="scoreline">
      {side(match.home)}{' '}
      <strong class="score">
        {match.score?.join('–') ?? '–'}
        {afterScore(match) && <small> {afterScore(match)}</small>}
      </strong>{' '}
      {side(match.away)}
    </p>
  );
}

function Card({ open, club }: OpenProps & { readonly club: ClubId }): VNode | null {
  const t = leagueText().summary;
  const { league } = open;
  const today = useToday();
  const summary = summaryFor(league, club, today, open);
  if (!summary) return null;
  const scorers = summary.last && sideScorersText(league, summary.last.match, club);
  const { colour, ink } = badgeOf(league, club, open.association);
  return (
    <section
      class="our-club"
      aria-label={t.ourClub}
      style={{ '--club': colour, '--club-shade': shadeOf(colour, 0.28), '--club-ink': ink }}
    >
      <Headline summary={summary} />
      <Scoreline open={open} club={club} match={summary.last?.match} />
      {scorers && <p class="scored">{scorers}</p>}
      <div class="coming">
        <div class="grow">
          {comingText(league, summary, today).map(({ heading, detail, match }) =>
            match ? (
              <a key={heading} href={leagueHref({ tab: 'rounds', round: match.round }, open.link)}>
                <strong>{heading}</strong> {detail}
              </a>
            ) : (
              <p key={heading}>
                <strong>{heading}</strong> {detail}
              </p>
            ),
          )}
        </div>
        {!open.own && (
          <IconButton
            icon={ArrowLeftRight}
            size={20}
            label={t.followAnother}
            onClick={() => chooseClub(open)}
          />
        )}
      </div>
    </section>
  );
}

/** Whether the club won, where it is and who is next. */
export function OurClub({ open }: OpenProps): VNode | null {
  const club = followedClub(app, open);
  return club === null ? null : <Card open={open} club={club} />;
}
