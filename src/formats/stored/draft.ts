import * as v from 'valibot';
import type { TypedMatch } from '../../core/league/entry/round-entry';
import { parseOrNull } from '../schema';
import type { DocumentKind } from './document';

export const DRAFT_KEY_PREFIX = 'draft:';

const typedMatch = v.object({
  round: v.number(),
  home: v.number(),
  away: v.number(),
  goals: v.tuple([v.string(), v.string()]),
});

/** A match to put in a draft, or the key of a pairing to take out of it. */
export type DraftEdit = TypedMatch | string;

export function parseDraftEdits(data: unknown): readonly DraftEdit[] {
  return parseOrNull(v.array(v.union([typedMatch, v.string()])), data) ?? [];
}

export const draftKind: DocumentKind<readonly TypedMatch[]> = {
  schema: 1,
  parse: (data) => parseOrNull(v.array(typedMatch), data),
};
