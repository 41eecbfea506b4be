import type { VNode } from 'preact';
import { leagueText } from '../../../i18n/league';
import { useIsPainted } from '../../kit/after-paint';
import { Button } from '../../kit/buttons';
import { lazy, loadForTap } from '../../kit/lazy';
import { isWide } from '../../kit/screen';
import { mayBeBack } from '../../router';
import type { PageProps } from '../widgets/changes';
import { LeagueTable } from '../widgets/league-table';
import { OurClub } from './our-club';

// A connection that drops after the table has come must not take the table away.
const TableNotes = lazy(
  () => import('./table-notes').then((code) => code.TableNotes),
  () => null,
);
const FilteredTable = lazy(() => import('./filtered-table').then((code) => code.FilteredTable));
const AroundTheTable = lazy(() => import('./around-the-table').then((code) => code.AroundTheTable));

/** What a device that keeps leagues adds to the table. */
export interface TableAdditions {
  /** It stands before the table until that has been painted. */
  readonly atFirst?: VNode;
  readonly notice?: VNode;
  readonly action?: VNode;
}

type TableTabProps = PageProps & TableAdditions;

function PlainTable({ open, atFirst, notice, action }: TableTabProps): VNode {
  const t = leagueText().table;
  const { league, table, moves } = open;
  // Back finds its place only in a page that is as long as it was.
  const isWhole = useIsPainted() || mayBeBack.peek();
  const share = async (): Promise<void> =>
    (await loadForTap(import('../share/share-sheet'))).openShareSheet(open);

  return (
    <>
      <div class="columns">
        <div class="stack">
          {!isWhole && atFirst}
          <OurClub open={open} />
          <LeagueTable open={open} table={table} moves={moves} adjustments={league.adjustments} />
          {isWhole && <TableNotes open={open} />}
          {isWhole && notice}
        </div>
        {isWide.value && <AroundTheTable open={open} />}
      </div>
      <div class={action ? 'actions' : 'actions at-end'}>
        {action}
        <Button class={action ? 'button' : 'button primary'} label={t.share} onClick={share} />
      </div>
    </>
  );
}

export function TableTab(props: TableTabProps): VNode {
  const { open, page } = props;
  return page.tab === 'table' && page.filtered ? <FilteredTable open={open} /> : <PlainTable {...props} />;
}
