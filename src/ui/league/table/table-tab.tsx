import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { movement } from '../../../core/league/movement';
import { outstandingMatches, reachedRound, roundToEnter } from '../../../core/league/rounds';
import { isSeasonOver } from '../../../core/league/standing-matches';
import { computeTable } from '../../../core/league/table';
import { leagueText } from '../../../i18n/league';
import { lazy, withTexts } from '../../kit/lazy';
import { isWide } from '../../kit/screen';
import { openSetup } from '../setup/open-setup';
import type { ViewProps } from '../view';
import { Footnotes } from './footnotes';
import { LeagueTable } from './league-table';
import { SafetyNotice } from './safety-notice';

const TieNote = lazy(async () => (await import('./tie-note')).TieNote);
const AroundTheTable = lazy(async () => (await import('./around-the-table')).AroundTheTable);

function MainAction({ view }: ViewProps): VNode {
  const t = leagueText().table;
  return isSeasonOver(view.league) ? (
    <button type="button" class="button primary" onClick={() => openSetup(view.key, 'nextSeason')}>
      {t.nextSeason}
    </button>
  ) : (
    <a class="button primary" href={`${view.base}/rounds`}>
      {t.enterRound(roundToEnter(view.league))}
    </a>
  );
}

export function TableTab({ view }: ViewProps): VNode {
  const t = leagueText().table;
  const { league, base } = view;
  const { table, moves, reached, outstanding } = useMemo(() => {
    const table = computeTable(league);
    const reached = reachedRound(league);
    return {
      table,
      reached,
      moves: movement(league, table, reached),
      outstanding: outstandingMatches(league).length,
    };
  }, [league]);
  const isOwn = view.access === 'own';
  const share = async (): Promise<void> =>
    (await withTexts(import('../share/share-sheet'))).openShareSheet(view);

  return (
    <>
      <div class="columns">
        <div class="stack">
          <LeagueTable view={view} table={table} moves={moves} adjustments={league.adjustments} />
          <div class="notes">
            <Footnotes league={league} adjustments={league.adjustments} />
            {reached > 0 && table.ties.length > 0 && <TieNote view={view} table={table} />}
            {outstanding > 0 && (
              <a class="link-button" href={`${base}/rounds`}>
                {t.outstanding(outstanding)}
              </a>
            )}
          </div>
          <SafetyNotice view={view} />
        </div>
        {isWide.value && <AroundTheTable view={view} />}
      </div>
      <div class="actions">
        {isOwn && <MainAction view={view} />}
        <button type="button" class={isOwn ? 'button' : 'button primary'} onClick={share}>
          {t.share}
        </button>
      </div>
    </>
  );
}
