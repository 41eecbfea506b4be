import type { VNode } from 'preact';
import { type Adjustment, clubNames, type League } from '../../../core/league/league';
import { hasUnknownFigures } from '../../../core/league/opening';
import { formatSigned } from '../../../i18n/figures';
import { notesText } from '../../../i18n/notes';

/** "GD São Brás: −3 points (ineligible player)". */
export function adjustmentNote(league: League, { club, points, origin, reason }: Adjustment): string {
  const t = notesText();
  const why = reason || t.origin[origin];
  return t.adjustment(clubNames(league)(club), formatSigned(points), Math.abs(points)) + (why && ` (${why})`);
}

interface FootnotesProps {
  readonly league: League;
  readonly adjustments: readonly Adjustment[];
}

export function footnotesOf({ league, adjustments }: FootnotesProps): string[] {
  const notes = adjustments.map((adjustment) => `* ${adjustmentNote(league, adjustment)}`);
  return hasUnknownFigures(league) ? [...notes, notesText().unknownFigures] : notes;
}

export function Footnotes(props: FootnotesProps): VNode[] {
  return footnotesOf(props).map((note) => <p class="muted">{note}</p>);
}
