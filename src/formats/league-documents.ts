import * as v from 'valibot';
import type { League } from '../core/league/league';
import type { DocumentKind } from './document';
import { leagueSchema } from './league-schema';
import { parseOrNull } from './schema';

export const LEAGUE_KEY_PREFIX = 'league:';

export interface KeptLeague {
  readonly league: League;
  /** A member's `copy` is read-only, and a newer link may update it. The secretary's `own` never is. */
  readonly role: 'own' | 'copy';
  /** The league's `changedAt` when it last went out in a file that holds all of it. */
  readonly savedAt: number;
  /** In the bin, from which it can be brought back. */
  readonly deleted: boolean;
}

const keptLeague = v.object({
  league: leagueSchema,
  role: v.picklist(['own', 'copy']),
  savedAt: v.number(),
  deleted: v.boolean(),
});

export const keptLeagueKind: DocumentKind<KeptLeague> = {
  schema: 1,
  parse: (data) => parseOrNull(keptLeague, data),
};

/** The league that the site published when it was last seen. */
export const publishedKind: DocumentKind<League> = {
  schema: 1,
  parse: (data) => parseOrNull(leagueSchema, data),
};
