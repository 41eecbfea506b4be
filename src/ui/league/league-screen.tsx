import { Menu, Undo2 } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { leagueText } from '../../i18n/league';
import { lazy, withTexts } from '../kit/lazy';
import { Screen } from '../kit/screen';
import { deskFor } from './desk';
import { progressOf } from './progress';
import { ReadOnlyNotice } from './share/read-only-notice';
import { TableTab } from './table/table-tab';
import { isOnlyOnThisDevice, type PageProps } from './view';

const TABS = {
  table: TableTab,
  rounds: lazy(async () => (await import('./rounds/rounds-tab')).RoundsTab),
  season: lazy(async () => (await import('./season/season-tab')).SeasonTab),
  files: lazy(async () => (await import('./files/files-tab')).FilesTab),
} satisfies Record<string, FunctionComponent<PageProps>>;

const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function LeagueScreen({ view, page }: PageProps): VNode {
  const t = leagueText();
  const { league, base } = view;
  const current = TAB_NAMES.find((name) => name === page.tab) ?? 'table';
  const Tab = TABS[current];
  const desk = view.access === 'own' ? deskFor(view.key) : null;

  const tabs = TAB_NAMES.map((name) => ({
    href: name === 'table' ? base : `${base}/${name}`,
    label: t.tabs[name],
    current: name === current,
    alert: name === 'files' && isOnlyOnThisDevice(view) ? leagueText().table.notInFile : undefined,
  }));
  const subtitle = (
    <>
      {league.sample && <span class="badge">{t.sample}</span>} {progressOf(league)}
    </>
  );
  const corner = (
    <div class="corner">
      {desk?.canUndo.value && (
        <button
          type="button"
          class="icon-button"
          aria-label={t.undoLast}
          title={t.undoLast}
          onClick={desk.undoAloud}
        >
          <Undo2 />
        </button>
      )}
      <button
        type="button"
        class="icon-button"
        aria-label={t.menu}
        title={t.menu}
        onClick={async () => (await withTexts(import('./setup/menu-sheet'))).openMenu(view)}
      >
        <Menu />
      </button>
    </div>
  );
  return (
    <Screen title={league.name} subtitle={subtitle} tabs={tabs} corner={corner}>
      {!desk && <ReadOnlyNotice view={view} />}
      <Tab key={view.key} view={view} page={page} />
    </Screen>
  );
}
