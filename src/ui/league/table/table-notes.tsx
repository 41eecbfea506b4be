import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { outstandingMatches } from '../../../core/league/next-round';
import { reachedRound } from '../../../core/league/rounds';
import { notesText } from '../../../i18n/notes';
import { leagueHref } from '../../routes';
import type { OpenProps } from '../widgets/changes';
import { Footnotes } from '../widgets/footnotes';
import { ChooseOurClub } from './choose-our-club';
import { TieNote } from './tie-note';

export function TableNotes({ open }: OpenProps): VNode {
  const t = notesText();
  const { league, table } = open;
  const [reached, outstanding] = useMemo(() => [reachedRound(league), outstandingMatches(league)], [league]);
  const [overdue] = outstanding;
  return (
    <div class="notes">
      <Footnotes league={league} adjustments={league.adjustments} />
      {reached > 0 && table.ties.length > 0 && <TieNote open={open} table={table} />}
      {overdue && (
        <a
          class="link-button"
          href={leagueHref({ tab: 'rounds', round: overdue.round, home: overdue.home }, open.link)}
        >
          {t.outstanding(outstanding.length)}
        </a>
      )}
      {reached > 0 && (
        <a class="link-button" href={leagueHref({ tab: 'table', filtered: true }, open.link)}>
          {t.filter}
        </a>
      )}
      <ChooseOurClub open={open} />
    </div>
  );
}
