import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { lastFiveOfAll } from '../../../core/league/history';
import { firstKnownRound, movement } from '../../../core/league/movement';
import { reachedRound } from '../../../core/league/rounds';
import { countedMatches } from '../../../core/league/standing-matches';
import { computeTable, type Table } from '../../../core/league/table';
import type { Venue } from '../../../core/league/tally';
import { leagueText } from '../../../i18n/league';
import { seasonText } from '../../../i18n/season';
import { bound, numberOptions, Select } from '../../kit/fields';
import { Footnotes } from '../table/footnotes';
import { LeagueTable } from '../table/league-table';
import { TieNote } from '../table/tie-note';
import type { ViewProps } from '../view';
import { FormDots } from './form-dots';
import { HiddenNote } from './hidden-note';

function LastFive({
  view,
  table,
  afterRound,
}: ViewProps & { readonly table: Table; readonly afterRound?: number }): VNode {
  const t = seasonText();
  const forms = useMemo(
    () => lastFiveOfAll(countedMatches(view.league, afterRound)),
    [view.league, afterRound],
  );
  return (
    <section class="stack">
      <h2>{t.lastFive}</h2>
      <HiddenNote league={view.league} />
      {forms.size === 0 ? (
        <p class="muted">{t.noResults}</p>
      ) : (
        <div class="card list compact">
          {table.rows.map(({ club, name }) => (
            <a key={club} href={`${view.base}/season/club/${club}`}>
              <span class="grow">{name}</span>
              <FormDots form={forms.get(club) ?? []} />
            </a>
          ))}
        </div>
      )}
    </section>
  );
}

/** The table after any round, at home or away, and each club's form. */
export function Tables({ view }: ViewProps): VNode {
  const t = seasonText();
  const { league } = view;
  const round = useSignal<number | undefined>(undefined);
  const venue = useSignal<Venue>('all');
  const tableView = useMemo(
    () => ({ afterRound: round.value, venue: venue.value }),
    [round.value, venue.value],
  );
  const table = useMemo(() => computeTable(league, tableView), [league, tableView]);
  const reached = reachedRound(league);
  const isWhole = venue.value === 'all';
  const adjustments = league.adjustments.filter(
    (adjustment) => isWhole && adjustment.round <= (round.value ?? Infinity),
  );
  const moves = isWhole ? movement(league, table, round.value ?? reached) : undefined;
  const rounds = numberOptions(firstKnownRound(league), reached, leagueText().round).reverse();

  return (
    <div class="columns">
      <div class="stack">
        <div class="fields">
          <Select label={t.afterRound} options={[[undefined, t.now], ...rounds]} {...bound(round)} />
          <Select
            label={t.venue}
            options={(['all', 'home', 'away'] as const).map((where) => [where, t.venues[where]])}
            {...bound(venue)}
          />
        </div>
        {!isWhole && <HiddenNote league={league} />}
        <LeagueTable view={view} table={table} moves={moves} adjustments={adjustments} zones={isWhole} />
        <div class="notes">
          <Footnotes league={league} adjustments={adjustments} />
          {isWhole && reached > 0 && table.ties.length > 0 && (
            <TieNote view={view} table={table} tableView={tableView} />
          )}
          {league.opening && <p class="muted">{t.noEarlierTables(league.opening.round)}</p>}
        </div>
      </div>
      <LastFive view={view} table={table} afterRound={round.value} />
    </div>
  );
}
