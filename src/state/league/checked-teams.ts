import type { Teams } from '../../core/association/association';
import { LEAGUE_VERSION, parseCurrentTeams, type Versioned } from '../../formats/league/teams';

/** Null if they are not whole. The code that upgrades is fetched only for an older version. */
export async function checkedTeams(read: Versioned): Promise<Teams | null> {
  if (read.version === LEAGUE_VERSION) return parseCurrentTeams(read.data);
  return (await import('../../formats/league/upgrade')).upgradeTeams(read);
}
