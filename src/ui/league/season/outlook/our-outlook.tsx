import type { VNode } from 'preact';
import type { Association } from '../../../../core/association/association';
import { shadeOf } from '../../../../core/colours';
import { badgeOf } from '../../../../core/league/badges';
import { type Aim, chanceOfSuccess, likeliestPlace } from '../../../../core/league/chances/aims';
import type { Prospect, Stakes } from '../../../../core/league/chances/chances';
import { clubNames, type League } from '../../../../core/league/league';
import type { Standing } from '../../../../core/league/table';
import { formatDay } from '../../../../i18n/dates';
import { ordinal } from '../../../../i18n/figures';
import { leagueText } from '../../../../i18n/league';
import { seasonText } from '../../../../i18n/season';
import { reachSentence, stillOpen } from './club-reach';
import { isNamed, outlookText } from './outlook-text';
import { percent } from './percent';
import { CertaintyBadge } from './range-bar';
import type { OutlookShown } from './use-outlook';

interface NextMatchProps {
  readonly league: League;
  readonly stakes: Stakes;
  readonly figureOf: (prospect: Prospect) => string;
}

function NextMatch({ league, stakes: { match, results }, figureOf }: NextMatchProps): VNode {
  const t = seasonText().outlook;
  const atHome = match.home === league.ourClub;
  const day = match.status === 'scheduled' && match.date;
  const opponent = clubNames(league)(atHome ? match.away : match.home);
  return (
    <div class="match-stakes">
      <p>
        {day ? formatDay(day, 'short') : leagueText().round(match.round)}: {t.against(opponent, atHome)}
      </p>
      <dl>
        {results.map(({ result, prospect }) => (
          <div key={result}>
            <dt>{t.given[result]}</dt>
            <dd>{figureOf(prospect)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface OurOutlookProps {
  readonly league: League;
  readonly association: Association | null;
  readonly row: Standing;
  readonly outlook: OutlookShown;
  /** Null to speak of places. */
  readonly aim: Aim | null;
}

/** Our club's chance of one aim, or its likeliest place, and what its next match would do to that. */
export function OurOutlook({ league, association, row, outlook, aim }: OurOutlookProps): VNode {
  const t = outlookText(league);
  const range = outlook.ranges?.get(row.club);
  const prospect = outlook.chances?.clubs.get(row.club);
  const stakes = outlook.chances?.stakes;
  const figureOf = (of: Prospect): string =>
    aim ? percent(chanceOfSuccess(of, aim)) : ordinal(likeliestPlace(of));
  const isSettled = aim ? prospect && chanceOfSuccess(prospect, aim) % 1 === 0 : range?.best === range?.worst;
  const isEstimated = prospect && (aim || !isSettled);
  const isWaiting = !range || (!outlook.whyNot && !prospect);
  const { colour, ink } = badgeOf(league, row.club, association);
  return (
    <section
      style={{ '--club': colour, '--club-shade': shadeOf(colour, 0.28), '--club-ink': ink }}
      class={isWaiting && !outlook.whyNot ? 'our-outlook waiting' : 'our-outlook'}
      aria-busy={outlook.awaited !== null}
    >
      <div class="outlook-head">
        <h2>
          {row.name} {range && <CertaintyBadge league={league} range={range} />}
        </h2>
        {isEstimated && !isSettled && <small>{t.anEstimate}</small>}
      </div>
      {isWaiting && <p>{range ? t.estimating : t.working}</p>}
      {isEstimated && (
        <p class="headline" aria-live="polite">
          {aim ? `${figureOf(prospect)} ` : t.likeliest(figureOf(prospect))}
          {aim && (
            <span class={isNamed(league, aim.kind) ? 'named' : undefined}>{t.ofSuccess[aim.kind]}</span>
          )}
        </p>
      )}
      {!isWaiting && !aim && (
        <p class={isEstimated ? undefined : 'headline'}>{reachSentence(league, range)}</p>
      )}
      {!isWaiting && !isEstimated && <p>{stillOpen(league, range, row)}</p>}
      {isEstimated && stakes && !isSettled && (
        <NextMatch league={league} stakes={stakes} figureOf={figureOf} />
      )}
    </section>
  );
}
