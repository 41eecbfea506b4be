import type { FunctionComponent, VNode } from 'preact';
import { usesScorers } from '../../../core/league/scorers/counted';
import { seasonText } from '../../../i18n/season';
import { lazy } from '../../kit/lazy';
import { leagueHref, SEASON_VIEWS, type SeasonView } from '../../routes';
import type { PageProps } from '../widgets/changes';
import { ClubPage } from './club-page';
import { PositionsChart } from './positions-chart';
import { ResultsGrid } from './results-grid';
import './season.css';

const VIEWS = {
  positions: PositionsChart,
  grid: ResultsGrid,
  outlook: lazy(() => import('./outlook/outlook-view').then((code) => code.OutlookView)),
  scorers: lazy(() => import('../scorers/scorers-view').then((code) => code.ScorersView)),
} satisfies Record<SeasonView, FunctionComponent<PageProps>>;

export function SeasonTab({ open, page }: PageProps): VNode {
  const t = seasonText();
  const { view = 'outlook', club } = page.tab === 'season' ? page : {};
  if (club !== undefined) return <ClubPage open={open} club={club} />;
  const shown = view === 'what-if' ? 'outlook' : view;
  const View = VIEWS[shown];
  return (
    <>
      <nav class="season-views" aria-label={t.views}>
        {SEASON_VIEWS.filter((name) => name !== 'scorers' || usesScorers(open.league)).map((name) => (
          <a
            key={name}
            href={leagueHref({ tab: 'season', view: name }, open.link)}
            aria-current={name === shown ? 'page' : undefined}
          >
            {t.view[name]}
          </a>
        ))}
      </nav>
      <View open={open} page={page} />
    </>
  );
}
