import type { VNode } from 'preact';
import { type Adjustment, clubNames, hasUnknownFigures, type League } from '../../../core/league/league';
import { formatSigned } from '../../../i18n/format';
import { leagueText } from '../../../i18n/league';

/** "GD São Brás: −3 points (ineligible player)". */
export function adjustmentNote(league: League, { club, points, origin, reason }: Adjustment): string {
  const t = leagueText().table;
  const why = reason || t.origin[origin];
  return t.adjustment(clubNames(league)(club), formatSigned(points), Math.abs(points)) + (why && ` (${why})`);
}

interface FootnotesProps {
  readonly league: League;
  readonly adjustments: readonly Adjustment[];
}

export function Footnotes({ league, adjustments }: FootnotesProps): VNode {
  return (
    <>
      {adjustments.map((adjustment) => (
        <p class="muted">* {adjustmentNote(league, adjustment)}</p>
      ))}
      {hasUnknownFigures(league) && <p class="muted">{leagueText().table.unknownFigures}</p>}
    </>
  );
}

/** Says what a view of single matches cannot know about a league begun from totals. */
export function HiddenNote({ league }: { readonly league: League }): VNode | null {
  return league.opening && <p class="notice">{leagueText().table.hidden(league.opening.round)}</p>;
}
