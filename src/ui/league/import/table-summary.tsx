import type { VNode } from 'preact';
import type { League } from '../../../core/league/league';
import { roundOfTable } from '../../../core/league/merge/adopt-table';
import type { TableComparison } from '../../../core/league/merge/compare-table';
import type { Plan, TableImport } from '../../../core/league/merge/plan';
import { reachedRound } from '../../../core/league/rounds';
import { DEFAULT_RULES } from '../../../core/league/rules';
import { filesText } from '../../../i18n/files';
import { roundHeld } from '../widgets/progress';
import { Standings } from '../widgets/standings';
import { Differences } from './differences';
import { NewAdjustments } from './new-adjustments';

function verdictText({ verdict }: TableComparison, held: League, isNew: boolean): string {
  const t = filesText().import.verdict;
  if (verdict === 'older') return t.older(roundHeld(reachedRound(held)));
  return isNew && verdict !== 'zeros' ? t.contradicts : t[verdict];
}

interface TableSummaryProps {
  readonly source: TableImport;
  readonly held: League | null;
  readonly plan: Plan;
}

export function TableSummary({ source: { table, pointsPerWin }, held, plan }: TableSummaryProps): VNode {
  const t = filesText().import;
  const { comparison, league, isNew } = plan;
  const asks = comparison?.verdict === 'ahead' || comparison?.verdict === 'differs';
  return (
    <>
      <p>
        {t.holds(table.records.length, roundHeld(roundOfTable(table)))}{' '}
        {pointsPerWin !== DEFAULT_RULES.scoring.win && t.winWorth(pointsPerWin)}
      </p>
      {held && comparison && (
        <p class={asks ? 'notice warning' : 'notice'}>{verdictText(comparison, held, isNew)}</p>
      )}
      {held && asks && <Differences league={isNew ? held : league} differences={comparison.differences} />}
      <NewAdjustments title={t.adjustments} held={held} league={league} />
      <Standings label={t.asRead} rows={table.records.map((record) => ({ record }))} />
    </>
  );
}
