import { boolean, enums, number, object, string } from 'banditypes';
import type { Association } from '../../core/association/association';
import type { League } from '../../core/league/league';
import { isLarge, LIMITS } from '../../core/league/limits';
import { oncePer } from '../../core/memoized';
import { associationSchema } from '../association';
import { upgradeLeague } from '../league/upgrade';
import { LEAGUE_VERSION } from '../league/version';
import { matching, orAbsent, parseOrNull, unpacked } from '../schema';
import type { DocumentKind } from './document';

export interface KeptLeague {
  readonly league: League;
  /** A member's `copy` is read-only, and a newer link may update it. The secretary's `own` never is. */
  readonly role: 'own' | 'copy';
  /** The league's `changedAt` when it last went out in a file that holds all of it. */
  readonly savedAt: number;
  /** Among the deleted leagues, from which it can be brought back. */
  readonly deleted: boolean;
  /** Names the saves made here. Each kept league draws its own at its first change, so no counter is used twice. */
  readonly device?: string;
  /** The folder of the site on which it was kept, since all those of a host share a database. Version 1 did not say. */
  readonly folder?: string;
  /** Which club is ours was asked, and answered or skipped. */
  readonly hasAsked?: boolean;
  /** The association that a copy came with. */
  readonly association?: Association;
}

const marks = object({
  role: enums(['own', 'copy'] as const),
  savedAt: number(),
  deleted: boolean(),
  device: orAbsent(matching(/^[\da-z]{6}$/)),
  folder: orAbsent(string()),
  hasAsked: orAbsent(boolean()),
  association: orAbsent(associationSchema),
});

// One text is read back in half the time of a season's objects.
const asStored = (kept: KeptLeague): unknown => ({ ...kept, league: JSON.stringify(kept.league) });
const asStoredOnce = oncePer(asStored);

export const keptLeagueKind: DocumentKind<KeptLeague> = {
  schema: LEAGUE_VERSION,
  // It can be made ahead of a save. A large league's would hold on to megabytes.
  make: (kept) => (isLarge(kept.league) ? asStored : asStoredOnce)(kept),
  parse(data, schema) {
    const [kept, league] = [parseOrNull(marks, data), upgradeLeague(unpacked(Object(data).league), schema)];
    return kept && league && { league, ...kept };
  },
};

/**
 * A league that would not open again must never be written. Only a bug can make one. With `isOwnSave`, its stamps are
 * those of `before` and one more, whose device and counter are checked among the saves seen.
 */
export function checked(kept: KeptLeague, before?: League, isOwnSave = false): KeptLeague {
  const { league } = kept;
  // Matches that were valid among these same clubs still are, and a long season has thousands.
  const known = new Set(before?.clubs === league.clubs ? before.matches : []);
  // The facts of one save share a stamp, so each stamp is checked once.
  const history = league.history && {
    ...league.history,
    stamps: isOwnSave ? {} : { ...[...new Set(Object.values(league.history.stamps))] },
  };
  const changed = {
    ...kept,
    league: { ...league, history, matches: league.matches.filter((match) => !known.has(match)) },
  };
  if (league.matches.length > LIMITS.matches || !keptLeagueKind.parse(changed, keptLeagueKind.schema)) {
    throw new Error('Refused to store an invalid league.');
  }
  return kept;
}

export const associationKind: DocumentKind<Association> = {
  schema: 1,
  parse: (data) => parseOrNull(associationSchema, data),
};
