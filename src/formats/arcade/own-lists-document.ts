import type { DocumentKind } from '../stored/document';
import { arrayOf, shape, text, whole } from './checks';

export const OWN_LISTS_KEY = 'word-lists';

export interface OwnList {
  readonly id: string;
  readonly name: string;
  readonly count: number;
  /** A word a line, with its clue after a tab. One text is stored and read far faster than 100,000. */
  readonly lines: string;
}

const isOwnLists = arrayOf(shape<OwnList>({ id: text, name: text, count: whole, lines: text }));

export const ownListsKind: DocumentKind<readonly OwnList[]> = {
  schema: 1,
  parse: (data) => (isOwnLists(data) ? (data as OwnList[]) : null),
};
