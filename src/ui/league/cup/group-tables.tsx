import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupLetter } from '../../../core/league/cup/cup';
import type { Group, GroupStage } from '../../../core/league/cup/groups';
import { hasBegun } from '../../../core/league/table';
import { cupText } from '../../../i18n/cup';
import { notesText } from '../../../i18n/notes';
import { openGroup, orderingGroup } from '../../../state/league/cup/open-group';
import { LinkButton } from '../../kit/buttons';
import { loadForTap } from '../../kit/lazy';
import type { OpenProps } from '../widgets/changes';
import { Footnotes } from '../widgets/footnotes';
import { LeagueTable } from '../widgets/league-table';
import { Standings } from '../widgets/standings';

interface StageProps extends OpenProps {
  readonly stage: GroupStage;
}

function GroupTable({ open, group }: OpenProps & { readonly group: Group }): VNode {
  const t = cupText();
  const shown = useMemo(() => openGroup(open, group), [open]);
  const { league, table } = group;
  const title = t.group(groupLetter(group.index));
  const explain = async (): Promise<void> =>
    (await loadForTap(import('../table/ties-sheet'))).openTies(shown, undefined, (edit) =>
      orderingGroup(group, edit),
    );
  return (
    <div class="group">
      <div class="group-head">
        <h3>{title}</h3>
        {hasBegun(table) && table.ties.length > 0 && (
          <LinkButton label={notesText().seeTies(table.ties.length)} onClick={explain} />
        )}
      </div>
      <LeagueTable
        open={shown}
        table={table}
        adjustments={league.adjustments}
        group={{ title, through: t.through }}
      />
      <Footnotes league={league} adjustments={league.adjustments} />
    </div>
  );
}

function Thirds({ stage: { thirds, bestThirds, topOfEach, groups } }: StageProps): VNode {
  const t = cupText();
  const title = t.bestThirds(topOfEach + 1);
  const rows = thirds.map(({ group, row }, at) => ({
    record: row,
    class: at < bestThirds ? 'promoted' : '',
    name: `${row.name} (${groupLetter(group)})`,
  }));
  const areUneven = new Set(groups.map(({ table }) => table.rows.length)).size > 1;
  return (
    <div class="group">
      <div class="group-head">
        <h3>{title}</h3>
      </div>
      <Standings label={title} rows={rows} />
      {areUneven && <p class="muted">{t.unevenGroups}</p>}
    </div>
  );
}

export function GroupTables({ open, stage }: StageProps): VNode {
  const t = cupText();
  const { groups, topOfEach, bestThirds } = stage;
  return (
    <section class="stack" aria-label={t.groupStage}>
      <h2 class="spoken">{t.groupStage}</h2>
      <div class="groups">
        {groups.map((group) => (
          <GroupTable key={group.index} open={open} group={group} />
        ))}
        {bestThirds > 0 && groups.some(({ table }) => hasBegun(table)) && (
          <Thirds open={open} stage={stage} />
        )}
      </div>
      <p class="zone-legend muted">
        <span class="promoted">{t.whoGoesThrough(topOfEach, bestThirds, topOfEach + 1)}</span>
      </p>
    </section>
  );
}
