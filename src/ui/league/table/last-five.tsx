import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Form, lastFiveOfAll, resultsSoFar } from '../../../core/league/form';
import type { Table } from '../../../core/league/table';
import { leagueText } from '../../../i18n/league';
import { seasonText } from '../../../i18n/season';
import { leagueHref } from '../../routes';
import type { OpenProps } from '../widgets/changes';
import { HiddenNote } from '../widgets/footnotes';
import './last-five.css';

/** Each has its letter, so colour is never the only sign. */
export function FormDots({ form }: { readonly form: readonly Form[] }): VNode {
  return (
    <span class="form-dots">
      {form.map((result, index) => (
        <span key={index} class={result} role="img" aria-label={seasonText().form[result]}>
          {leagueText().table.short[result]}
        </span>
      ))}
    </span>
  );
}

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
