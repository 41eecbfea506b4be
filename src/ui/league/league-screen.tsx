import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isLarge } from '../../core/league/limits';
import { leagueText } from '../../i18n/league';
import { useIsPainted } from '../kit/after-paint';
import { Loading, lazy } from '../kit/lazy';
import { Screen } from '../kit/screen';
import { leagueHref } from '../routes';
import { TeamEmblem, TeamTitle } from './association/team-title';
import { type TableAdditions, TableTab } from './table/table-tab';
import type { PageProps } from './widgets/changes';
import { progressOf } from './widgets/progress';
import './league.css';

const BracketTab = lazy(() => import('./cup/bracket-tab').then((code) => code.BracketTab));
const OtherTab = lazy(() => import('./other-tab').then((code) => code.OtherTab));

const TAB_NAMES = ['table', 'rounds', 'season', 'files'] as const;

function AfterPaint({ children }: { readonly children: VNode }): VNode {
  return useIsPainted() ? children : <Loading />;
}

interface LeagueScreenProps extends PageProps {
  /** What stands above the tab. */
  readonly children: ComponentChildren;
  /** What a device that keeps leagues adds, and a member need not download. */
  readonly kept?: TableAdditions & { readonly corner: VNode; readonly filesAlert?: string };
}

export function LeagueScreen({ open, page, children, kept }: LeagueScreenProps): VNode {
  const t = leagueText();
  const { league, own } = open;
  const current = TAB_NAMES.find((name) => name === page.tab) ?? 'table';
  const FirstTab = league.cup ? BracketTab : TableTab;
  useEffect(() => void OtherTab.preload(), []);

  const tabs = TAB_NAMES.filter((name) => name !== 'files' || own || name === current).map((name) => ({
    href: leagueHref({ tab: name }, open.link),
    label: (league.cup ? t.cupTabs : t.tabs)[name],
    current: name === current,
    alert: name === 'files' ? kept?.filesAlert : undefined,
  }));
  const subtitle = (
    <>
      {league.sample && <span class="badge">{t.sample}</span>} {progressOf(league)}
    </>
  );
  const content = (
    <>
      {children}
      {current === 'table' ? (
        <FirstTab key={open.key} open={open} page={page} {...kept} />
      ) : (
        <OtherTab key={open.key} name={current} open={open} page={page} />
      )}
    </>
  );
  return (
    <Screen
      title={league.name}
      heading={<TeamTitle open={open} page={page} />}
      emblem={<TeamEmblem open={open} />}
      subtitle={subtitle}
      tabs={tabs}
      corner={kept?.corner}
      class={league.name.length > 24 ? 'long-title' : ''}
    >
      {isLarge(league) ? (
        <AfterPaint key={page.tab === 'table' ? leagueHref(page) : current}>{content}</AfterPaint>
      ) : (
        content
      )}
    </Screen>
  );
}
