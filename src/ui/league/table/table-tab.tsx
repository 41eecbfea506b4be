import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { outstandingMatches, reachedRound } from '../../../core/league/rounds';
import { leagueText } from '../../../i18n/league';
import { Button } from '../../kit/buttons';
import { lazy, withTexts } from '../../kit/lazy';
import { isWide } from '../../kit/screen';
import { leagueHref } from '../../routes';
import type { PageProps } from '../widgets/changes';
import { Footnotes } from '../widgets/footnotes';
import { LeagueTable } from '../widgets/league-table';
import { ChooseOurClub, OurClub } from './our-club';
import { TieNote } from './tie-note';

const FilteredTable = lazy(async () => (await import('./filtered-table')).FilteredTable);
const AroundTheTable = lazy(async () => (await import('./around-the-table')).AroundTheTable);

interface TableTabProps extends PageProps {
  /** A secretary's: what stands under the table, and the main action. */
  readonly notice?: VNode;
  readonly action?: VNode;
}

function PlainTable({ open, notice, action }: TableTabProps): VNode {
  const t = leagueText().table;
  const { league, table, moves } = open;
  const [reached, outstanding] = useMemo(() => [reachedRound(league), outstandingMatches(league)], [league]);
  const [overdue] = outstanding;
  const share = async (): Promise<void> =>
    (await withTexts(import('../share/share-sheet'))).openShareSheet(open);

  return (
    <>
      <div class="columns">
        <div class="stack">
          <OurClub open={open} />
          <LeagueTable open={open} table={table} moves={moves} adjustments={league.adjustments} />
          <div class="notes">
            <Footnotes league={league} adjustments={league.adjustments} />
            {reached > 0 && table.ties.length > 0 && <TieNote open={open} table={table} />}
            {overdue && (
              <a
                class="link-button"
                href={leagueHref({ tab: 'rounds', round: overdue.round, home: overdue.home }, open.link)}
              >
                {t.outstanding(outstanding.length)}
              </a>
            )}
            {reached > 0 && (
              <a class="link-button" href={leagueHref({ tab: 'table', filtered: true }, open.link)}>
                {t.filter}
              </a>
            )}
            <ChooseOurClub open={open} />
          </div>
          {notice}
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
