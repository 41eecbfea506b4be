import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { DocumentKind } from '../../formats/stored/document';
import type { FileHandle, OpenedFile } from '../environment';
import type { Documents } from '../storage/documents';

export type BinaryFile = 'table' | 'league';

interface Opened {
  readonly handle: FileHandle;
  /** The file's time when Salão last read or wrote it. */
  readonly lastModified: number;
}

/** The file on disk that a league was opened from. */
export interface DiskFile {
  readonly name: ReadonlySignal<string | null>;
  remember(opened: OpenedFile): Promise<void>;
  /** Unless forced, it leaves alone a file that another program has changed since. */
  replace(
    bytes: Uint8Array<ArrayBuffer>,
    force?: boolean,
  ): Promise<'replaced' | 'changed-outside' | 'refused'>;
}

const openedKind: DocumentKind<Opened> = {
  schema: 1,
  parse: (data) => (Object(data).handle ? (data as Opened) : null),
};

export function createDiskFile(documents: Documents, leagueKey: string, kind: BinaryFile): DiskFile {
  const document = documents.open(`file:${kind}:${leagueKey}`, openedKind);
  // Some browsers cannot store a handle; it then lasts as long as the tab.
  const unstored = signal<Opened | null>(null);
  const opened = computed(() => unstored.value ?? document.data.value);

  const remember: DiskFile['remember'] = async ({ file, handle }) => {
    const remembered = handle && { handle, lastModified: file.lastModified };
    if (remembered)
      unstored.value = (await document.change(() => remembered, { quiet: true })) ? null : remembered;
  };
  return {
    name: computed(() => opened.value?.handle.name ?? null),
    remember,
    async replace(bytes, force = false) {
      if (!opened.value) return 'refused';
      const { handle, lastModified } = opened.value;
      try {
        await handle.requestPermission?.({ mode: 'readwrite' });
        if (!force && (await handle.getFile()).lastModified !== lastModified) return 'changed-outside';
        const stream = await handle.createWritable();
        await stream.write(bytes);
        await stream.close();
        await remember({ file: await handle.getFile(), handle });
        return 'replaced';
      } catch {
        return 'refused';
      }
    },
  };
}
