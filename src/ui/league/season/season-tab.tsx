import type { FunctionComponent, VNode } from 'preact';
import { seasonText } from '../../../i18n/season';
import { lazy } from '../../kit/lazy';
import type { PageProps, ViewProps } from '../view';
import { ClubPage } from './club-page';
import { PositionsChart } from './positions-chart';
import { ResultsGrid } from './results-grid';
import { Tables } from './tables';
import './season.css';

const VIEWS = [
  ['tables', 'tables', Tables],
  ['positions', 'chart', PositionsChart],
  ['grid', 'grid', ResultsGrid],
  ['outlook', 'outlook', lazy(async () => (await import('../outlook/outlook-view')).OutlookView)],
  ['what-if', 'whatIf', lazy(async () => (await import('../outlook/what-if-view')).WhatIfView)],
] as const satisfies readonly (readonly [path: string, text: string, FunctionComponent<ViewProps>])[];

export function SeasonTab({ view, page: [, path, club] }: PageProps): VNode {
  const t = seasonText();
  if (path === 'club') return <ClubPage view={view} club={Number(club)} />;
  const [shown, , View] = VIEWS.find(([name]) => name === path) ?? VIEWS[0];
  return (
    <>
      <nav class="chips" aria-label={t.views}>
        {VIEWS.map(([name, text]) => (
          <a
            key={name}
            href={`${view.base}/season/${name}`}
            aria-current={name === shown ? 'page' : undefined}
          >
            {t[text]}
          </a>
        ))}
      </nav>
      <View view={view} />
    </>
  );
}
