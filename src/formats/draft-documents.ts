import * as v from 'valibot';
import type { TypedMatch } from '../core/league/round-entry';
import type { DocumentKind } from './document';
import { parseOrNull } from './schema';

export const DRAFT_KEY_PREFIX = 'draft:';

const typedMatches = v.array(
  v.object({
    round: v.number(),
    home: v.number(),
    away: v.number(),
    goals: v.tuple([v.string(), v.string()]),
  }),
);

export const draftKind: DocumentKind<readonly TypedMatch[]> = {
  schema: 1,
  parse: (data) => parseOrNull(typedMatches, data),
};

export const typedTextKind: DocumentKind<string> = {
  schema: 1,
  parse: (data) => parseOrNull(v.string(), data),
};
