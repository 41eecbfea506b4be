import type { VNode } from 'preact';
import type { Aim } from '../../../../core/league/chances/aims';
import { chanceOf, type Prospect } from '../../../../core/league/chances/chances';
import { type ClubId, type League, zoneOf } from '../../../../core/league/league';
import type { Range } from '../../../../core/league/outlook/outlook';
import { hasBegun, type Standing, type Table } from '../../../../core/league/table';
import { formatFigure } from '../../../../i18n/figures';
import { leagueText } from '../../../../i18n/league';
import { seasonText } from '../../../../i18n/season';
import { leagueHref } from '../../../routes';
import { ClubBadge } from '../../widgets/badge';
import type { OpenProps } from '../../widgets/changes';
import { percent } from './percent';
import { CertaintyBadge, endsOf, RangeBar } from './range-bar';
import type { OutlookShown } from './use-outlook';
import '../../widgets/standings.css';

function ChanceBar({ prospect, aim }: { readonly prospect: Prospect; readonly aim: Aim }): VNode {
  const chance = chanceOf(prospect, aim);
  return (
    <span class={`chance of-${aim.kind}`}>
      <span class="chance-bar" style={{ '--chance': chance }} />
      <span class={chance === 0 ? 'muted' : 'figure'}>{percent(chance)}</span>
    </span>
  );
}

interface ReachProps {
  readonly league: League;
  readonly row: Standing;
  readonly range: Range;
  readonly prospect: Prospect | undefined;
}

function Reach({ league, row, range, prospect }: ReachProps): VNode {
  const [best, worst] = endsOf(range);
  return (
    <span class="places">
      <span class="figure">
        {range.best === range.worst ? best : seasonText().outlook.range(best, worst)}
      </span>
      <RangeBar league={league} range={range} position={row.position} shares={prospect?.shares} />
    </span>
  );
}

interface OutlookTableProps extends OpenProps {
  readonly label: string;
  readonly league: League;
  readonly table: Table;
  /** Places gained through the tried results. */
  readonly moves: ReadonlyMap<ClubId, number>;
  readonly outlook: OutlookShown;
  /** Null to show the places in reach. */
  readonly aim: Aim | null;
}

/** The table, with each club's badge and either its chance of one aim or the places that it can reach. */
export function OutlookTable({ label, league, open, table, moves, outlook, aim }: OutlookTableProps): VNode {
  const [t, words] = [seasonText().outlook, leagueText().table];
  const line = (row: Standing): VNode => {
    const { club, position } = row;
    const range = outlook.ranges?.get(club);
    const prospect = outlook.chances?.clubs.get(club);
    const moved = moves.get(club) ?? 0;
    const looks = [
      hasBegun(table) && zoneOf(league, position),
      club === league.ourClub && 'ours',
      row.withdrawn && 'withdrawn',
    ];
    return (
      <tr key={club} class={looks.filter(Boolean).join(' ')}>
        <td>{position}</td>
        <th scope="row" class="club">
          <a href={leagueHref({ tab: 'season', club }, open.link)}>
            <ClubBadge open={open} club={club} />
            {row.name}
            {moved !== 0 && (
              <span
                class={`mark ${moved > 0 ? 'up' : 'down'}`}
                role="img"
                aria-label={`, ${words.moved(moved)}`}
              />
            )}
          </a>{' '}
          {range && <CertaintyBadge league={league} range={range} />}
        </th>
        <td class="played">{formatFigure(row.played)}</td>
        <td class="points">{formatFigure(row.points)}</td>
        <td class="prospect">
          {aim
            ? prospect && <ChanceBar prospect={prospect} aim={aim} />
            : range && <Reach league={league} row={row} range={range} prospect={prospect} />}
        </td>
      </tr>
    );
  };
  return (
    <div class="card scroller standings prospects">
      <table aria-label={label} aria-busy={outlook.awaited !== null}>
        <thead>
          <tr>
            <th scope="col">
              <abbr title={words.long.position}>{words.short.position}</abbr>
            </th>
            <th scope="col" class="club">
              {words.club}
            </th>
            {(['played', 'points'] as const).map((key) => (
              <th key={key} scope="col" class={key}>
                <abbr title={words.long[key]}>{words.short[key]}</abbr>
              </th>
            ))}
            <th scope="col" class="prospect">
              {aim ? t.chance : t.places}
            </th>
          </tr>
        </thead>
        <tbody>{table.rows.map(line)}</tbody>
      </table>
    </div>
  );
}
