import { Menu, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { isLarge } from '../../core/league/limits';
import { keptText } from '../../i18n/kept';
import { app } from '../../state/app';
import { chosenKey } from '../../state/league/chosen';
import { firstQuestion } from '../../state/league/first-question';
import { type OpenLeague, openLeague } from '../../state/league/open-league';
import { IconButton } from '../kit/buttons';
import { lazy, loadForTap } from '../kit/lazy';
import type { LeaguePage } from '../routes';
import { FirstQuestion } from './association/first-question';
import { LeagueScreen } from './league-screen';
import { MainAction } from './table/main-action';
import { RowsInView } from './table/rows-in-view';
import { SafetyNotice } from './table/safety-notice';
import { ComparedNotice } from './viewer/compared-notice';
import { type OpenProps, undoLast } from './widgets/changes';

const NextSteps = lazy(() => import('./next-steps').then((code) => code.NextSteps));

function Corner({ open }: OpenProps): VNode {
  const t = keptText();
  const { own } = open;
  return (
    <div class="corner">
      {own?.canUndo.value && <IconButton icon={Undo2} label={t.undoLast} onClick={() => undoLast(own)} />}
      <IconButton
        icon={Menu}
        label={t.menu}
        onClick={async () => (await loadForTap(import('./setup/menu-sheet'))).openMenu(open)}
      />
    </div>
  );
}

interface KeptScreenProps {
  readonly page: LeaguePage;
  /** A link's league, to show in place of the chosen one. */
  readonly linked?: OpenLeague;
}

/** The chosen league, on a device that keeps some. */
export function KeptScreen({ page, linked }: KeptScreenProps): VNode | null {
  const key = chosenKey(app);
  const open = linked ?? (key && openLeague(app, key));
  if (!open) return null;
  const { own } = open;
  const question = own && page.tab === 'table' && firstQuestion(app, own);
  // So that the steps appear with the new table, and do not push it down a moment later.
  if (own && page.tab === 'rounds') NextSteps.preload();
  const kept = {
    corner: <Corner open={open} />,
    // A large league's rows are laid out together, behind its progress.
    atFirst: isLarge(open.league) ? undefined : <RowsInView />,
    notice: <SafetyNotice open={open} />,
    action: own ? <MainAction own={own} /> : undefined,
    filesAlert: own?.isOnlyHere ? keptText().notInFile : undefined,
  };
  return (
    <LeagueScreen open={open} page={page} kept={kept}>
      <ComparedNotice open={open} />
      {own?.hasNewResults && page.tab === 'table' && <NextSteps key={key} open={open} own={own} />}
      {question && !own.hasNewResults && <FirstQuestion own={own} about={question} />}
    </LeagueScreen>
  );
}
