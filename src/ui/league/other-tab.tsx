import type { FunctionComponent, VNode } from 'preact';
import { lazy } from '../kit/lazy';
import type { PageProps } from './widgets/changes';

const TABS = {
  rounds: lazy(async () => (await import('./rounds/rounds-tab')).RoundsTab),
  season: lazy(async () => (await import('./season/season-tab')).SeasonTab),
  files: lazy(async () => (await import('./files/files-tab')).FilesTab),
} satisfies Record<string, FunctionComponent<PageProps>>;

const CUP_TABS: typeof TABS = {
  rounds: lazy(async () => (await import('./cup/matches-tab')).MatchesTab),
  season: lazy(async () => (await import('./cup/clubs-tab')).ClubsTab),
  files: TABS.files,
};

/** Any tab but the first. Even the names of their files are more than a member's table has room for. */
export function OtherTab({ name, open, page }: PageProps & { readonly name: keyof typeof TABS }): VNode {
  const Tab = (open.league.cup ? CUP_TABS : TABS)[name];
  return <Tab open={open} page={page} />;
}
