import type { Chances } from '../../../../core/league/chances/chances';
import { estimateChances } from '../../../../core/league/chances/estimate';
import type { League } from '../../../../core/league/league';
import { computeOutlook, type Range } from '../../../../core/league/outlook/outlook';

/** Asks for the ranges or, given those, for the chances. */
export interface OutlookJob {
  readonly league: League;
  readonly ranges?: readonly Range[];
}

export function doJob({ league, ranges }: OutlookJob): Chances | Range[] | null {
  return ranges ? estimateChances(league, ranges) : computeOutlook(league);
}
