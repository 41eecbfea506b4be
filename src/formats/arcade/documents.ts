import { type DocumentKind, parseEnvelope } from '../stored/document';
import { ARCADE_KEY, arcadeKind } from './arcade-document';
import { OWN_LISTS_KEY, ownListsKind } from './own-lists-document';

/** Everything that the arcade stores, by key. */
export const ARCADE_DOCUMENTS: Readonly<Record<string, DocumentKind<unknown>>> = {
  [ARCADE_KEY]: arcadeKind,
  [OWN_LISTS_KEY]: ownListsKind,
};

export interface ArcadeSummary {
  readonly players: number;
  readonly ownLists: number;
}

/** Counts what a backup's documents hold, each in its envelope. One that is missing or unreadable counts for nothing. */
export function summariseArcade(documents: Readonly<Record<string, unknown>>): ArcadeSummary {
  const arcade = parseEnvelope(documents[ARCADE_KEY], arcadeKind);
  const lists = parseEnvelope(documents[OWN_LISTS_KEY], ownListsKind);
  return {
    players: arcade.ok ? Object.keys(arcade.value.data.hall.totals).length : 0,
    ownLists: lists.ok ? lists.value.data.length : 0,
  };
}
