import type { VNode } from 'preact';
import { clubNames } from '../../../core/league/league';
import type { Reconciled } from '../../../core/league/reconcile/reconcile';
import type { TableImport } from '../../../core/league/reconcile/source';
import { roundOfTable } from '../../../core/league/reconcile/table/adopt-table';
import { reachedRound } from '../../../core/league/rounds';
import { DEFAULT_RULES } from '../../../core/league/rules';
import { importText } from '../../../i18n/import';
import { roundHeld } from '../widgets/progress';
import { figuresText } from './difference-text';

interface TableNotesProps {
  readonly source: TableImport;
  readonly reconciled: Reconciled;
}

function verdictText({ table, mine, differences }: Reconciled): string {
  const t = importText().verdict;
  if (!table) return '';
  if (table.verdict === 'older') return t.older(roundHeld(reachedRound(mine)));
  if (table.verdict === 'same' || table.verdict === 'zeros') return t[table.verdict];
  if (table.doubt === 'clubs-missing') return t[table.doubt];
  return differences.length === 0 ? t.contradicts : t[table.doubt ?? 'ahead'];
}

/** What a table holds, how it stands to the league's own, and the figures in which they differ. */
export function TableNotes({ source: { table, pointsPerWin }, reconciled }: TableNotesProps): VNode {
  const t = importText();

  const nameOf = clubNames(reconciled.mine);
  const judged = reconciled.table;
  const rows = judged?.verdict === 'ahead' || judged?.verdict === 'differs' ? judged.differences : [];
  return (
    <>
      <p>
        {t.holds(table.records.length, roundHeld(roundOfTable(table)))}{' '}
        {pointsPerWin !== DEFAULT_RULES.scoring.win && t.winWorth(pointsPerWin)}
      </p>
      {judged && <p class={judged.doubt ? 'notice warning' : 'notice'}>{verdictText(reconciled)}</p>}
      {rows.length > 0 && (
        <details open={rows.length <= 4}>
          <summary>{t.differences}</summary>
          <ul class="card list">
            {rows.map(({ club, figures }) => (
              <li key={club}>
                <span>
                  {nameOf(club)}
                  <small>{figuresText(figures)}</small>
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
