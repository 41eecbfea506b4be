import type { VNode } from 'preact';
import { bracketOf } from '../../../core/league/cup/bracket';
import { groupLetter } from '../../../core/league/cup/cup';
import { laterChanges } from '../../../core/league/cup/later-changes';
import type { Reconciled } from '../../../core/league/reconcile/reconcile';
import { cupText } from '../../../i18n/cup';
import { cupSetupText } from '../../../i18n/cup-setup';
import { importText } from '../../../i18n/import';
import { BracketView } from '../widgets/cup/bracket';
import { LaterChanges } from '../widgets/cup/later-changes';
import { Standings } from '../widgets/standings';

/** What an import would undo further on in a cup, and the groups and bracket that would follow. */
export function CupPreview({ reconciled }: { readonly reconciled: Reconciled }): VNode {
  const t = cupSetupText();
  const { league, mine, isNew, onlyMine } = reconciled;
  const later = isNew ? [] : laterChanges(mine, league);
  const groups = bracketOf(league).groupStage?.groups ?? [];
  return (
    <>
      {later.length > 0 && (
        <section class="stack">
          <h3>{t.later.title}</h3>
          <LaterChanges league={league} changes={later} />
        </section>
      )}
      <section class="stack">
        <h3>{t.preview.toFollow}</h3>
        {groups.map(({ index, table }) => {
          const title = cupText().group(groupLetter(index));
          const rows = table.rows.map((record) => ({ record, position: record.position }));
          return <Standings key={index} label={title} heading={title} rows={rows} />;
        })}
        <BracketView open={{ league }} marked={league.ourClub} />
        {onlyMine > 0 && <p class="muted">{importText().onlyMine(onlyMine)}</p>}
      </section>
    </>
  );
}
