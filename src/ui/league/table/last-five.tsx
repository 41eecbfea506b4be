import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { resultsSoFar } from '../../../core/league/form';
import { lastFiveOfAll } from '../../../core/league/last-five';
import type { Table } from '../../../core/league/table';
import { seasonText } from '../../../i18n/season';
import { leagueHref } from '../../routes';
import type { OpenProps } from '../widgets/changes';
import { FormDots } from '../widgets/form-dots';
import { HiddenNote } from '../widgets/hidden-note';
import './last-five.css';

export function LastFive({
  open,
  table,
  afterRound,
}: OpenProps & { readonly table: Table; readonly afterRound?: number }): VNode {
  const t = seasonText();
  const forms = useMemo(
    () => lastFiveOfAll(resultsSoFar(open.league, afterRound)),
    [open.league, afterRound],
  );
  return (
    <section class="stack">
      <h2>{t.lastFive}</h2>
      <HiddenNote league={open.league} />
      {forms.size === 0 ? (
        <p class="muted">{t.noResults}</p>
      ) : (
        <div class="card list compact">
          {table.rows.map(({ club, name }) => (
            <a key={club} href={leagueHref({ tab: 'season', club }, open.link)}>
              <span class="grow">{name}</span>
              <FormDots form={forms.get(club) ?? []} />
            </a>
          ))}
        </div>
      )}
    </section>
  );
}
