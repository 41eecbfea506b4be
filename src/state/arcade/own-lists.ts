import { OWN_LISTS_KEY, type OwnList, ownListsKind } from '../../formats/arcade/own-lists-document';
import type { App } from '../app';
import type { StoredDocument } from '../storage/documents';

export function openOwnLists({ documents }: App): StoredDocument<readonly OwnList[]> {
  return documents.open(OWN_LISTS_KEY, ownListsKind);
}

export async function ownLines(app: App, id: string): Promise<string[]> {
  const lists = openOwnLists(app);
  await lists.loaded;
  const list = lists.data.peek()?.find((known) => known.id === id);
  return list ? list.lines.split('\n') : [];
}
