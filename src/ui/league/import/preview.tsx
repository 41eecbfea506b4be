import type { VNode } from 'preact';
import { LIMITS } from '../../../core/league/limits';
import type { Recognised } from '../../../formats/recognise';
import type { Skipped } from '../../../formats/results/reading';
import { filesText } from '../../../i18n/files';
import type { OpenedFile } from '../../../state/environment';
import { whileBusy } from '../../kit/busy';
import { withTexts } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { go } from '../../router';
import type { Origin } from './finish-import';
import { ImportSheet } from './import-sheet';
import { LeagueFileSheet } from './league-file-sheet';
import { problemText } from './problem-text';
import { readAnything } from './read-anything';
import { ReadingNotes } from './reading-notes';
import { SkippedLines } from './skipped-lines';
import { TableFileSheet } from './table-file-sheet';

interface NotOpenedProps extends Closable {
  readonly name: string;
  readonly why: string;
  readonly skipped?: readonly Skipped[];
}

function NotOpened({ name, why, skipped = [], close }: NotOpenedProps): VNode {
  const t = filesText().import;
  return (
    <Sheet title={t.notOpened} close={close}>
      <p class="muted">{name}</p>
      <p role="alert">
        {why} {t.nothingChanged}
      </p>
      <SkippedLines skipped={skipped} />
    </Sheet>
  );
}

export async function showPreview(found: Recognised, origin: Origin): Promise<void> {
  switch (found.kind) {
    case 'link':
      return go(`#/view/${found.payload}`);
    case 'backup':
      return (await withTexts(import('../../settings/restore-sheet'))).previewBackup(origin.opened.file);
    case 'league-file':
      return openSheet((close) => <LeagueFileSheet league={found.league} origin={origin} close={close} />);
    case 'table-file':
      return openSheet((close) => (
        <TableFileSheet bytes={found.bytes} guess={found.reading} origin={origin} close={close} />
      ));
    default:
      return openSheet((close) => (
        <ImportSheet source={found} skipped={found.skipped} origin={origin} close={close}>
          <ReadingNotes notes={found.notes} />
        </ImportSheet>
      ));
  }
}

export async function previewFile(opened: OpenedFile): Promise<void> {
  const { file } = opened;
  const refuse = (why: string, skipped?: readonly Skipped[]): void =>
    openSheet((close) => <NotOpened name={file.name} why={why} skipped={skipped} close={close} />);
  // One byte past the limit is enough to refuse a film without reading it.
  const buffer = await file
    .slice(0, LIMITS.fileBytes + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!buffer) return refuse(filesText().import.problem.unreadable);
  const found = await readAnything(new Uint8Array(buffer));
  if (!found) return;
  if (found.ok) return whileBusy(() => showPreview(found.value, { opened }));
  refuse(problemText(found.problem), 'skipped' in found.problem ? found.problem.skipped : []);
}
