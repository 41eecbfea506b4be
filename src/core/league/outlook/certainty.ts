import type { League } from '../league';
import type { Range } from './outlook';

export type Certainty = 'champions' | 'promoted' | 'safe' | 'relegated';

/** The most that can be said of a club whatever happens. "Safe" needs a relegation zone to be safe from. */
export function certainty({ club, best, worst, sharedWith }: Range, league: League): Certainty | null {
  const { promoted, relegated } = league.zones;
  const lastSafePlace = league.clubs.length - relegated;
  // A play-off or a draw of lots may yet put the club below those that share its position.
  const lowest = worst + sharedWith;
  if (!league.clubs.find(({ id }) => id === club)?.withdrawal) {
    if (lowest === 1) return 'champions';
    if (lowest <= promoted) return 'promoted';
    if (relegated > 0 && lowest <= lastSafePlace) return 'safe';
  }
  return best > lastSafePlace ? 'relegated' : null;
}
