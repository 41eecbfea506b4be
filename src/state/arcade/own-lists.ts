import { OWN_LISTS_KEY, type OwnList, ownListsKind } from '../../formats/arcade/own-lists-document';
import type { StoredDocument } from '../documents';
import type { Tab } from '../tab';

export function openOwnLists({ documents }: Tab): StoredDocument<readonly OwnList[]> {
  return documents.open(OWN_LISTS_KEY, ownListsKind);
}

export async function ownLines(tab: Tab, id: string): Promise<string[]> {
  const lists = openOwnLists(tab);
  await lists.loaded;
  const list = lists.data.peek()?.find((known) => known.id === id);
  return list ? list.lines.split('\n') : [];
}
