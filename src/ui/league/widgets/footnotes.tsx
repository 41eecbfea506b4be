import type { VNode } from 'preact';
import { type Adjustment, clubNames, hasUnknownFigures, type League } from '../../../core/league/league';
import { formatSigned } from '../../../i18n/figures';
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

export function footnotesOf({ league, adjustments }: FootnotesProps): string[] {
  const notes = adjustments.map((adjustment) => `* ${adjustmentNote(league, adjustment)}`);
  return hasUnknownFigures(league) ? [...notes, leagueText().table.unknownFigures] : notes;
}

export function Footnotes(props: FootnotesProps): VNode[] {
  return footnotesOf(props).map((note) => <p class="muted">{note}</p>);
}
