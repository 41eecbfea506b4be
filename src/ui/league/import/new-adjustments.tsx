import type { VNode } from 'preact';
import type { League } from '../../../core/league/league';
import { adjustmentNote } from '../widgets/footnotes';

interface NewAdjustmentsProps {
  readonly title: string;
  readonly held: League | null;
  readonly league: League;
}

export function NewAdjustments({ title, held, league }: NewAdjustmentsProps): VNode | null {
  const adjustments = league.adjustments.filter((adjustment) => !held?.adjustments.includes(adjustment));
  if (adjustments.length === 0) return null;
  return (
    <div class="notice">
      {title}
      {adjustments.map((adjustment, index) => (
        <p key={index}>{adjustmentNote(league, adjustment)}</p>
      ))}
    </div>
  );
}
