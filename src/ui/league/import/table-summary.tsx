import type { VNode } from 'preact';
import { clubNames, type League } from '../../../core/league/league';
import type { Difference, TableComparison } from '../../../core/league/merge/compare-table';
import type { Plan, TableImport } from '../../../core/league/merge/plan';
import { roundOfTable } from '../../../core/league/opening';
import { reachedRound } from '../../../core/league/rounds';
import { DEFAULT_RULES } from '../../../core/league/rules';
import { importsText } from '../../../i18n/imports';
import { tableText } from '../../../i18n/table';
import { roundHeld } from '../progress';
import { adjustmentNote } from '../table/footnotes';
import { Standings } from '../table/standings';

function Differences({
  league,
  differences,
}: {
  readonly league: League;
  readonly differences: readonly Difference[];
}): VNode {
  const nameOf = clubNames(league);
  const { short } = tableText();
  return (
    <section class="stack">
      <h3>{importsText().differences}</h3>
      <ul class="card list">
        {differences.map(({ club, figures }) => (
          <li key={club}>
            <span>
              {nameOf(club)}
              <small>
                {figures
                  .map(({ figure, held, listed }) => `${short[figure]}\u00a0${held}\u00a0→\u00a0${listed}`)
                  .join(', ')}
              </small>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function verdictText({ verdict }: TableComparison, held: League, isNew: boolean): string {
  const t = importsText().verdict;
  if (verdict === 'older') return t.older(roundHeld(reachedRound(held)));
  return isNew && verdict !== 'zeros' ? t.contradicts : t[verdict];
}

interface TableSummaryProps {
  readonly source: TableImport;
  readonly held: League | null;
  readonly plan: Plan;
}

export function TableSummary({ source: { table, pointsPerWin }, held, plan }: TableSummaryProps): VNode {
  const t = importsText();
  const { comparison, league, isNew } = plan;
  const asks = comparison?.verdict === 'ahead' || comparison?.verdict === 'differs';
  const adjustments = league.adjustments.filter((adjustment) => !held?.adjustments.includes(adjustment));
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
      {adjustments.length > 0 && (
        <div class="notice">
          {t.adjustments}
          {adjustments.map((adjustment) => (
            <p key={adjustment.club}>{adjustmentNote(league, adjustment)}</p>
          ))}
        </div>
      )}
      <Standings label={t.asRead} rows={table.records.map((record) => ({ record }))} />
    </>
  );
}
