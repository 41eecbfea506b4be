import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LIMITS } from '../../../core/league/limits';
import type { Recognised, Source, Unrecognised } from '../../../formats/recognise';
import type { SheetColumn } from '../../../formats/results/reading';
import { importText } from '../../../i18n/import';
import { readingText } from '../../../i18n/reading';
import { app } from '../../../state/app';
import type { OpenedFile } from '../../../state/environment';
import {
  type ImportOrigin,
  leaguesInQuestion,
  loadCupMerging,
} from '../../../state/league/import/import-session';
import { whileBusy } from '../../kit/busy';
import { Button } from '../../kit/buttons';
import { bound } from '../../kit/fields';
import { loadForTap } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { ImportSheet } from './import-sheet';
import { problemText } from './problem-text';
import { placeOnScreen, readAnything } from './read-anything';
import { ReadingNotes } from './reading-notes';
import { previewSections } from './sections-sheet';
import { type Roles, SheetColumns } from './sheet-columns';
import { SkippedLines } from './skipped-lines';
import { TableFileSheet } from './table-file-sheet';
import { openPastedLink, previewTeams } from './teams-sheet';

interface UnreadProps {
  readonly source: Source;
  readonly origin: ImportOrigin;
}

function NameColumns({
  source,
  origin,
  columns,
  close,
}: UnreadProps & Closable & { readonly columns: readonly SheetColumn[] }): VNode {
  const t = readingText();
  const roles = useSignal<Roles>(columns.map(({ role }) => role));
  const hasFailed = useSignal(false);
  const submit = async (): Promise<void> => {
    const found = await readAnything(source, { columns: roles.value });
    hasFailed.value = !found?.ok;
    if (found?.ok) await showPreview(found.value, source, origin);
  };
  return (
    <Sheet
      title={t.columns.name}
      close={close}
      onSubmit={submit}
      actions={
        <SheetButtons close={close} label={t.paste.next} error={hasFailed.value && t.columns.incomplete} />
      }
    >
      <SheetColumns columns={columns} roles={roles.value} onChange={bound(roles).onChange} />
    </Sheet>
  );
}

/** What a source that gave nothing had in it and, if it is a sheet, the way to say what its columns are. */
export function Unread({
  problem,
  ...unread
}: UnreadProps & { readonly problem: Unrecognised }): VNode | null {
  if (problem.code !== 'nothing-found') return null;
  const { columns, skipped } = problem;
  return (
    <>
      {columns && (
        <Button
          label={readingText().columns.name}
          onClick={() => openSheet((close) => <NameColumns {...unread} columns={columns} close={close} />)}
        />
      )}
      <SkippedLines skipped={skipped} />
    </>
  );
}

interface NotOpenedProps extends Closable {
  readonly name?: string;
  readonly why: string;
  readonly children?: VNode;
}

function NotOpened({ name, why, children, close }: NotOpenedProps): VNode {
  const t = importText();
  return (
    <Sheet title={t.notOpened} close={close}>
      <p class="muted">{name}</p>
      <p role="alert">
        {why} {t.nothingChanged}
      </p>
      {children}
    </Sheet>
  );
}

export async function showPreview(
  found: Recognised,
  source: Source,
  origin: ImportOrigin,
  onAllTaken?: () => void,
): Promise<void> {
  switch (found.kind) {
    case 'link':
      return openPastedLink(found.payload);
    case 'backup':
      return (await loadForTap(import('../../settings/restore-sheet'))).previewBackup(found.file);
    case 'league-file':
      return previewTeams(found.kind, found.teams, origin);
    case 'table-file':
      return openSheet((close) => (
        <TableFileSheet bytes={found.bytes} guess={found.reading} origin={origin} close={close} />
      ));
    case 'results':
    case 'table':
      if (leaguesInQuestion(app, {}).some(({ cup }) => cup)) await loadCupMerging();
      return previewSections({
        source,
        sections: found.sections ?? [],
        columns: found.columns,
        origin,
        onAllTaken,
      });
    case 'log':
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
  const refuse = (why: string, more?: VNode): void =>
    openSheet((close) => (
      <NotOpened name={opened?.file.name} why={why} close={close}>
        {more}
      </NotOpened>
    ));
  const source = typeof arrived === 'string' ? { text: arrived } : await bytesOf(arrived.file);
  if (!source) return refuse(readingText().problem.unreadable);
  const found = await readAnything(source);
  if (!found) return;
  const origin = { opened, place: placeOnScreen() };
  if (found.ok) return whileBusy(() => showPreview(found.value, source, origin));
  refuse(problemText(found.problem), <Unread problem={found.problem} source={source} origin={origin} />);
}

async function bytesOf(file: File): Promise<Source | null> {
  // One byte past the limit is enough to refuse a film without reading it.
  const reading = file.slice(0, LIMITS.fileBytes + 1).arrayBuffer();
  return reading.then(
    (buffer) => ({ bytes: new Uint8Array(buffer) }),
    () => null,
  );
}
