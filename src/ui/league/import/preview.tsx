import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { LIMITS } from '../../../core/league/limits';
import type { Recognised, Source } from '../../../formats/recognise';
import type { Skipped } from '../../../formats/results/reading';
import { filesText } from '../../../i18n/files';
import type { OpenedFile } from '../../../state/environment';
import type { ImportOrigin } from '../../../state/league/import-session';
import { whileBusy } from '../../kit/busy';
import { withTexts } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { go } from '../../router';
import { leagueHref } from '../../routes';
import { ImportSheet, previewLeague } from './import-sheet';
import { problemText } from './problem-text';
import { placeOnScreen, readAnything } from './read-anything';
import { ReadingNotes } from './reading-notes';
import { SkippedLines } from './skipped-lines';
import { TableFileSheet } from './table-file-sheet';

interface NotOpenedProps extends Closable {
  readonly name?: string;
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

export async function showPreview(
  found: Recognised,
  origin: ImportOrigin,
  onAllTaken?: () => void,
): Promise<void> {
  switch (found.kind) {
    case 'link':
      return go(leagueHref(undefined, found.payload));
    case 'backup':
      return (await withTexts(import('../../settings/restore-sheet'))).previewBackup(found.file);
    case 'league-file':
      return previewLeague(found, origin);
    case 'table-file':
      return openSheet((close) => (
        <TableFileSheet bytes={found.bytes} guess={found.reading} origin={origin} close={close} />
      ));
    default:
      return openSheet((close) => (
        <ImportSheet
          source={signal(found)}
          onAllTaken={onAllTaken}
          skipped={found.skipped}
          origin={origin}
          close={close}
        >
          <ReadingNotes notes={found.notes} />
        </ImportSheet>
      ));
  }
}

/** Previews a file, or text that another app shared. */
export async function preview(arrived: OpenedFile | string): Promise<void> {
  const opened = typeof arrived === 'string' ? undefined : arrived;
  const refuse = (why: string, skipped?: readonly Skipped[]): void =>
    openSheet((close) => <NotOpened name={opened?.file.name} why={why} skipped={skipped} close={close} />);
  const source = typeof arrived === 'string' ? { text: arrived } : await bytesOf(arrived.file);
  if (!source) return refuse(filesText().import.problem.unreadable);
  const found = await readAnything(source);
  if (!found) return;
  if (found.ok) return whileBusy(() => showPreview(found.value, { opened, place: placeOnScreen() }));
  refuse(problemText(found.problem), 'skipped' in found.problem ? found.problem.skipped : []);
}

async function bytesOf(file: File): Promise<Source | null> {
  // One byte past the limit is enough to refuse a film without reading it.
  const reading = file.slice(0, LIMITS.fileBytes + 1).arrayBuffer();
  return reading.then(
    (buffer) => ({ bytes: new Uint8Array(buffer) }),
    () => null,
  );
}
