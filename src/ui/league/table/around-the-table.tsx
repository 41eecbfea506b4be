import type { VNode } from 'preact';
import { reachedRound } from '../../../core/league/rounds';
import { standingMatches } from '../../../core/league/standing-matches';
import { leagueText } from '../../../i18n/league';
import { RoundListing } from '../rounds/round-listing';
import type { ViewProps } from '../view';

/** On a wide screen, the last round's results and the next round's matches stand beside the table. */
export function AroundTheTable({ view: { league } }: ViewProps): VNode {
  const reached = reachedRound(league);
  const standing = standingMatches(league);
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
