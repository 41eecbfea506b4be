import type { VNode } from 'preact';
import { matchesAfterWithdrawals } from '../../../core/league/counted-matches';
import { reachedRound } from '../../../core/league/rounds';
import { leagueText } from '../../../i18n/league';
import type { OpenProps } from '../widgets/changes';
import { RoundListing } from '../widgets/round-listing';

/** On a wide screen, the last round's results and the next round's matches stand beside the table. */
export function AroundTheTable({ open: { league } }: OpenProps): VNode {
  const reached = reachedRound(league);
  const standing = matchesAfterWithdrawals(league);
  return (
    <div class="stack">
      {[reached, reached + 1].map((round) => {
        const matches = standing.filter((match) => match.round === round);
        return (
          matches.length > 0 && (
            <RoundListing key={round} league={league} title={leagueText().round(round)} matches={matches} />
          )
        );
      })}
    </div>
  );
}
