import type { Teams } from '../../core/association/association';
import { upgradeTeams } from '../league/upgrade';
import { LEAGUE_VERSION } from '../league/version';
import { unpacked } from '../schema';
import type { DocumentKind } from './document';

export interface SeenTeams extends Teams {
  /** The first bytes of the file that they came in, which hold its length and checksum, and the build that read it. */
  readonly header?: string;
}

/** What the site published, or a link carried, when it was last seen. At first that was a league alone. */
export const teamsKind: DocumentKind<SeenTeams> = {
  schema: LEAGUE_VERSION,
  make: (teams) => JSON.stringify(teams),
  parse(stored, schema) {
    const data = unpacked(stored);
    const { leagues, header } = Object(data);
    const teams = upgradeTeams({ data: leagues ? data : { leagues: [data] }, version: schema });
    return teams && header ? { ...teams, header } : teams;
  },
};
