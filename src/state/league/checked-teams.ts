import type { Teams } from '../../core/association/association';
import { parseCurrentTeams } from '../../formats/league/teams';
import { LEAGUE_VERSION, type Versioned } from '../../formats/league/version';

/** Null if they are not whole. The code that upgrades is fetched only for an older version. */
export async function checkedTeams(read: Versioned): Promise<Teams | null> {
  if (read.version === LEAGUE_VERSION) return parseCurrentTeams(read.data);
  return import('../../formats/league/upgrade').then((code) => code.upgradeTeams(read));
}
