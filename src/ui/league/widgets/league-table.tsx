import type { VNode } from 'preact';
import { type Adjustment, type ClubId, zoneName, zoneOf } from '../../../core/league/league';
import type { Table } from '../../../core/league/table';
import { leagueText } from '../../../i18n/league';
import { leagueHref } from '../../routes';
import type { OpenProps } from './changes';
import { Standings, type StandingsRow } from './standings';

interface LeagueTableProps extends OpenProps {
  readonly table: Table;
  readonly moves?: ReadonlyMap<ClubId, number>;
  readonly adjustments?: readonly Adjustment[];
  /** Off for home and away tables, whose places promote nobody. */
  readonly zones?: boolean;
}

function Mark({ kind, label }: { readonly kind: string; readonly label: string }): VNode {
  return <span class={`mark ${kind}`} role="img" aria-label={`, ${label}`} title={label} />;
}

/** The league's table with its marks: zones, our club, movement, adjustments and withdrawals. */
export function LeagueTable({ open, table, moves, adjustments = [], zones = true }: LeagueTableProps): VNode {
  const t = leagueText().table;
  const { league } = open;
  // Before the first result every club shares first place.
  const showsZones = zones && table.rows.some((row) => row.played !== 0);
  const rows = table.rows.map((record): StandingsRow => {
    const { club, position, withdrawn } = record;
    const zone = showsZones ? zoneOf(league, position) : null;
    const moved = moves?.get(club) ?? 0;
    return {
      record,
      class: [zone, club === league.ourClub && 'ours', withdrawn && 'withdrawn'].filter(Boolean).join(' '),
      position: (
        <>
          {position}
          {zone && <Mark kind="zone" label={zoneName(league, zone) ?? t.zone[zone]} />}
        </>
      ),
      name: (
        <a href={leagueHref({ tab: 'season', club }, open.link)}>
          {record.name}
          {adjustments.some((adjustment) => adjustment.club === club) && (
            <Mark kind="adjusted" label={t.seeNote} />
          )}
          {withdrawn && <Mark kind="left" label={t.withdrawn} />}
          {moved !== 0 && !withdrawn && <Mark kind={moved > 0 ? 'up' : 'down'} label={t.moved(moved)} />}
        </a>
      ),
    };
  });
  const legend = (['promoted', 'relegated'] as const).filter((zone) => showsZones && league.zones[zone] > 0);
  return (
    <>
      <Standings label={t.standings} rows={rows} />
      {legend.length > 0 && (
        <p class="zone-legend muted">
          {legend.map((zone) => (
            <span key={zone} class={zone}>
              {zoneName(league, zone) ?? t.legend[zone]}
            </span>
          ))}
        </p>
      )}
    </>
  );
}
