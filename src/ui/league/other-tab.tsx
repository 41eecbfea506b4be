import type { FunctionComponent, VNode } from 'preact';
import { lazy } from '../kit/lazy';
import type { PageProps } from './widgets/changes';

const TABS = {
  rounds: lazy(() => import('./rounds/rounds-tab').then((code) => code.RoundsTab)),
  season: lazy(() => import('./season/season-tab').then((code) => code.SeasonTab)),
  files: lazy(() => import('./files/files-tab').then((code) => code.FilesTab)),
} satisfies Record<string, FunctionComponent<PageProps>>;

const CUP_TABS: typeof TABS = {
  rounds: lazy(() => import('./cup/matches-tab').then((code) => code.MatchesTab)),
  season: lazy(() => import('./cup/clubs-tab').then((code) => code.ClubsTab)),
  files: TABS.files,
};

/** Any tab but the first. Even the names of their files are more than a member's table has room for. */
export function OtherTab({ name, open, page }: PageProps & { readonly name: keyof typeof TABS }): VNode {
  const Tab = (open.league.cup ? CUP_TABS : TABS)[name];
  return <Tab open={open} page={page} />;
}
