import { type DocumentKind, makeEnvelope, nextEnvelope, parseEnvelope } from '../../formats/stored/document';
import type { App } from '../app';

/** A change to one document, as what is stored before and after. It throws to call off the whole transaction. */
export type DocumentEdit = readonly [key: string, edit: (stored: unknown) => unknown];

export function documentEdit<Data>(
  { now }: App,
  key: string,
  kind: DocumentKind<Data>,
  edit: (current: Data | null) => Data,
): DocumentEdit {
  const change = (stored: unknown): unknown => {
    const before = stored === undefined ? null : parseEnvelope(stored, kind);
    if (before && !before.ok) throw new Error('A document that cannot be read is never written over.');
    const data = edit(before?.value.data ?? null);
    return makeEnvelope(nextEnvelope(before?.value ?? null, data, kind, now()), kind);
  };
  return [key, change];
}

/** Stores all of the edits in one transaction, or none. */
export async function changeAll(
  { storage, documents }: App,
  edits: readonly DocumentEdit[],
): Promise<boolean> {
  const keys = edits.map(([key]) => key);
  try {
    await storage.updateAll(keys, (stored) => edits.map(([, edit], index) => edit(stored[index])));
  } catch {
    return false;
  }
  await Promise.all(keys.map(documents.refresh));
  return true;
}

/** One part of a change to several documents. */
export interface StagedChange {
  readonly edit: DocumentEdit;
  /** Follows the transaction, and gives the part that undoes this one, if it changed anything. */
  noteStored(): StagedChange | undefined;
}

/** Stores all of the parts or none, and gives the parts that undo them. Null if nothing was stored. */
export async function storeStaged(app: App, parts: readonly StagedChange[]): Promise<StagedChange[] | null> {
  const edits = parts.map(({ edit }) => edit);
  return (await changeAll(app, edits)) ? parts.flatMap((part) => part.noteStored() ?? []) : null;
}
