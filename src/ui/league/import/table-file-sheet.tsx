import { computed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TableImport } from '../../../core/league/reconcile/source';
import type { Oddity, TableChoices, TableReading } from '../../../formats/table-file/reading';
import { formatList } from '../../../i18n/format-list';
import { leagueText } from '../../../i18n/league';
import { tableFileText } from '../../../i18n/table-file';
import type { ImportOrigin } from '../../../state/league/import/import-session';
import type { Closable } from '../../kit/sheet';
import { ColumnNaming } from './column-naming';
import { ImportSheet } from './import-sheet';
import { readAnything } from './read-anything';

function oddityText(oddity: Oddity): string {
  const t = tableFileText().oddity;
  switch (oddity.code) {
    case 'played-differs':
      return t.played(oddity.club, oddity.stated, oddity.expected);
    case 'goal-difference-differs':
      return t.goalDifference(oddity.club, oddity.stated, oddity.expected);
    case 'unlikely-number':
      return t.unlikely(oddity.club, leagueText().table.long[oddity.figure], oddity.stated);
    case 'unbalanced-results':
      return t.results(oddity.won, oddity.lost);
    case 'unbalanced-goals':
      return t.goals(oddity.goalsFor, oddity.goalsAgainst);
    case 'clubs-missing':
      return t.missing(oddity.club);
  }
}

interface TableFileSheetProps extends Closable {
  readonly bytes: Uint8Array;
  readonly guess: TableReading;
  readonly origin: ImportOrigin;
}

/** The preview of a Pascal program's file, read again each time the user names a column. */
export function TableFileSheet({ bytes, guess, origin, close }: TableFileSheetProps): VNode {
  const t = tableFileText();
  const choices = useSignal<TableChoices>({});
  const latest = useSignal(guess);
  const source = useMemo(() => computed((): TableImport => ({ kind: 'table', ...latest.value })), [latest]);
  const reading = latest.value;
  const choose = async (chosen: TableChoices): Promise<void> => {
    choices.value = chosen;
    const found = await readAnything({ bytes, choices: chosen });
    if (choices.peek() === chosen)
      latest.value = found?.ok && found.value.kind === 'table-file' ? found.value.reading : guess;
  };
  const warnings = [...guess.doubts.map((doubt) => t.doubt[doubt]), ...reading.oddities.map(oddityText)];

  return (
    <ImportSheet source={source} origin={origin} close={close}>
      {warnings.length > 0 && (
        <ul class="notice warning stack plain-list">
          {warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
      )}
      {reading.derived.length > 0 && (
        <p class="muted">
          {t.derived(formatList(reading.derived.map((figure) => leagueText().table.long[figure])))}
        </p>
      )}
      {(guess.source || guess.doubts.length > 0) && (
        <details open={guess.doubts.length > 0}>
          <summary>{t.check}</summary>
          <p class="muted">{t.otherProgram}</p>
          <ColumnNaming reading={reading} choices={choices.value} onChange={choose} />
        </details>
      )}
    </ImportSheet>
  );
}
