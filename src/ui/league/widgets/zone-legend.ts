import { type League, type Zone, zoneName } from '../../../core/league/league';
import { hasBegun, type Table } from '../../../core/league/table';
import { leagueText } from '../../../i18n/league';

export interface LegendEntry {
  readonly zone: Zone;
  readonly name: string;
}

/** The zones that a table marks, and what each is called. */
export function legendOf(league: League, table: Table): LegendEntry[] {
  return (['promoted', 'relegated'] as const)
    .filter((zone) => league.zones[zone] > 0 && hasBegun(table))
    .map((zone) => ({ zone, name: zoneName(league, zone) ?? leagueText().table.legend[zone] }));
}
