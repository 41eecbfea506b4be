import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { DocumentKind } from '../../formats/stored/document';
import type { SeenTeams } from '../../formats/stored/teams';
import type { App } from '../app';
import type { StoredDocument } from '../storage/documents';

export interface OnceStored<Data> {
  readonly loaded: Promise<void>;
  readonly data: ReadonlySignal<Data | null>;
  open(): Promise<StoredDocument<Data>>;
}

/** Follows a document that a first visit lacks, without loading its schema until this or another tab has stored it. */
export function followOnceStored<Data>(
  { documents }: App,
  key: string,
  loadKind: () => Promise<DocumentKind<Data>>,
): OnceStored<Data> {
  const opened = signal<StoredDocument<Data> | null>(null);
  const open = async (): Promise<StoredDocument<Data>> => {
    const document = documents.open(key, await loadKind());
    await document.loaded;
    opened.value = document;
    return document;
  };
  documents.onChange((changed) => changed === key && open());
  return {
    loaded: documents.keys().then(async (stored) => void (stored.includes(key) && (await open()))),
    data: computed(() => opened.value?.data.value ?? null),
    open,
  };
}

export function loadTeamsKind(): Promise<DocumentKind<SeenTeams>> {
  return import('../../formats/stored/teams').then((code) => code.teamsKind);
}
