import type { VNode } from 'preact';
import { remainingMatches } from '../../../../core/league/counted-matches';
import type { Range } from '../../../../core/league/outlook/outlook';
import type { Standing } from '../../../../core/league/table';
import { seasonText } from '../../../../i18n/season';
import { LinkButton } from '../../../kit/buttons';
import { leagueHref } from '../../../routes';
import { openSetup } from '../../setup/open-setup';
import type { OpenProps } from '../../widgets/changes';
import { ClubReach } from './club-reach';
import { MissingFixtures } from './missing-fixtures';
import { CertaintyBadge, endsOf, isProved, RangeBar, RangeKey } from './range-bar';
import { useOutlook } from './use-outlook';

interface ClubLineProps extends OpenProps {
  readonly row: Standing;
  readonly range: Range;
}

function ClubLine({ open: { league, link }, row, range }: ClubLineProps): VNode {
  const [best, worst] = endsOf(range);
  return (
    <li class={row.club === league.ourClub ? 'ours' : undefined}>
      <span class="place">{row.position}</span>
      <span class="name">
        <a href={leagueHref({ tab: 'season', club: row.club }, link)}>{row.name}</a>{' '}
        <CertaintyBadge league={league} range={range} />
      </span>
      <span class="ends">{range.best === range.worst ? best : seasonText().outlook.range(best, worst)}</span>
      <RangeBar league={league} range={range} position={row.position} />
    </li>
  );
}

export function OutlookView({ open }: OpenProps): VNode {
  const t = seasonText().outlook;
  const { league, own } = open;
  const outlook = useOutlook(league);
  const { rows } = open.table;
  if (outlook === null) return <MissingFixtures open={open} />;
  if (outlook === 'working') {
    return (
      <p class="muted" role="status">
        {t.working}
      </p>
    );
  }

  const clubs = outlook.flatMap((range, index) => (rows[index] ? [{ range, row: rows[index] }] : []));
  const ours = clubs.find(({ row }) => row.club === league.ourClub);
  const left = remainingMatches(league).length;
  const title = left > 0 ? t.title : t.finalTitle;
  const lacksZones = own && league.zones.promoted + league.zones.relegated === 0;
  return (
    <div class="columns">
      <section class="stack outlook">
        <h2>{title}</h2>
        <RangeKey league={league} />
        {!outlook.every(isProved) && <p class="muted">{t.unproved}</p>}
        <ol class="card ranges" aria-label={title}>
          {clubs.map((club) => (
            <ClubLine key={club.row.club} open={open} {...club} />
          ))}
        </ol>
      </section>
      <div class="stack">
        {ours && (
          <ClubReach league={league} {...ours}>
            <h3>{ours.row.name}</h3>
          </ClubReach>
        )}
        <div class="notes">
          {left > 0 && <p class="muted">{`${t.left(left)} ${t.method}`}</p>}
          {lacksZones && <LinkButton label={t.setZones} onClick={() => openSetup(own, 'zones')} />}
        </div>
      </div>
    </div>
  );
}
