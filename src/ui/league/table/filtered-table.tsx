import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { firstKnownRound, movement } from '../../../core/league/movement';
import { reachedRound } from '../../../core/league/rounds';
import type { Venue } from '../../../core/league/tally';
import { leagueText } from '../../../i18n/league';
import { seasonText } from '../../../i18n/season';
import { bound, numberOptions, Select } from '../../kit/fields';
import { leagueHref } from '../../routes';
import type { OpenProps } from '../widgets/changes';
import { Footnotes } from '../widgets/footnotes';
import { HiddenNote } from '../widgets/hidden-note';
import { LeagueTable } from '../widgets/league-table';
import { LastFive } from './last-five';
import { TieNote } from './tie-note';

/** The table after any round, at home or away, and each club's form. */
export function FilteredTable({ open }: OpenProps): VNode {
  const t = seasonText();
  const { league } = open;
  const round = useSignal<number | undefined>(undefined);
  const venue = useSignal<Venue>('all');
  const tableView = useMemo(
    () => ({ afterRound: round.value, venue: venue.value }),
    [round.value, venue.value],
  );
  const table = useMemo(() => open.tableFor(tableView), [league, tableView]);
  const reached = reachedRound(league);
  const isWhole = venue.value === 'all';
  const adjustments = league.adjustments.filter(
    (adjustment) => isWhole && adjustment.round <= (round.value ?? Infinity),
  );
  const moves = isWhole ? movement(league, table, round.value ?? reached) : undefined;
  const rounds = numberOptions(firstKnownRound(league), reached, leagueText().round).reverse();

  return (
    <>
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
          <LeagueTable open={open} table={table} moves={moves} adjustments={adjustments} zones={isWhole} />
          <div class="notes">
            <Footnotes league={league} adjustments={adjustments} />
            {isWhole && reached > 0 && table.ties.length > 0 && (
              <TieNote open={open} table={table} tableView={tableView} />
            )}
            {league.opening && <p class="muted">{t.noEarlierTables(league.opening.round)}</p>}
          </div>
        </div>
        <LastFive open={open} table={table} afterRound={round.value} />
      </div>
      <div class="actions">
        <a class="button" href={leagueHref(undefined, open.link)}>
          {t.closeFilter}
        </a>
      </div>
    </>
  );
}
