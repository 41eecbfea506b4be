import { array, number, object, string, tuple } from 'banditypes';
import type { TypedMatch } from '../../core/league/entry/round-entry';
import { parseOrNull } from '../schema';
import type { DocumentKind } from './document';

export const DRAFT_KEY_PREFIX = 'draft:';

const typedMatch = object({
  round: number(),
  home: number(),
  away: number(),
  goals: tuple([string(), string()] as const),
});

/** A match to put in a draft, or the key of a pairing to take out of it. */
export type DraftEdit = TypedMatch | string;

export function parseDraftEdits(data: unknown): readonly DraftEdit[] {
  return parseOrNull(array(typedMatch.or(string())), data) ?? [];
}

export const draftKind: DocumentKind<readonly TypedMatch[]> = {
  schema: 1,
  parse: (data) => parseOrNull(array(typedMatch), data),
};
